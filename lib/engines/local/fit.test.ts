import { afterEach, expect, it, vi } from 'vitest';
import { inspectComputer } from './computer';
import { buildFor, obstacleTo, offeredModels, recommendedModel, smallerModel } from './fit';
import { findLocalModel, localModels } from './models';

afterEach(() => vi.unstubAllGlobals());

function computer({
  memoryGB = 8,
  freeMB = 50_000,
  bufferMiB = 2048,
  f16 = true,
  jspi = true,
  limits = {},
  ...info
} = {}) {
  const adapter = {
    info,
    features: new Set(f16 ? ['shader-f16'] : []),
    limits: {
      maxBufferSize: 2 ** 31,
      maxStorageBufferBindingSize: bufferMiB * 2 ** 20,
      maxComputeWorkgroupStorageSize: 32_768,
      maxStorageBuffersPerShaderStage: 10,
      ...limits,
    },
  };
  vi.stubGlobal('WebAssembly', jspi ? { Suspending: class {} } : {});
  vi.stubGlobal('navigator', {
    deviceMemory: memoryGB,
    gpu: { requestAdapter: async () => (bufferMiB ? adapter : null) },
    storage: { estimate: async () => ({ quota: freeMB * 1e6, usage: 0 }) },
  });
  return inspectComputer();
}

it.each([
  ['an ordinary laptop', { vendor: 'intel' }, undefined],
  ['a Mac without 16-bit shaders', { vendor: 'apple', memoryGB: 12, f16: false }, undefined],
  ['a Mac with 12 GB', { vendor: 'apple', memoryGB: 12 }, 'Qwen3.5 4B'],
  ['a card of unknown size in a large PC', { vendor: 'nvidia', memoryGB: 32 }, undefined],
  ['a Mac with 16 GB', { vendor: 'apple', memoryGB: 16 }, 'Qwen3.5 4B'],
  ['that Mac with a full disk', { vendor: 'apple', memoryGB: 16, freeMB: 1500 }, undefined],
  [
    "a card below WebLLM's limits",
    { vendor: 'apple', memoryGB: 16, limits: { maxStorageBuffersPerShaderStage: 8 } },
    undefined,
  ],
  ['a card with small buffers', { vendor: 'apple', memoryGB: 16, bufferMiB: 128 }, undefined],
  ['4 GB of memory', { memoryGB: 4 }, undefined],
  ['software WebGPU', { vendor: 'apple', memoryGB: 16, isFallbackAdapter: true }, undefined],
  ['no adapter', { bufferMiB: 0 }, undefined],
])('recommends for %s', async (_, facts, name) => {
  expect(recommendedModel(await computer(facts))?.name).toBe(name);
});

it('leaves only processor models without an adapter, and 32-bit builds without 16-bit shaders', async () => {
  const bare = await computer({ bufferMiB: 0 });
  for (const model of localModels)
    expect(obstacleTo(model, bare)).toEqual(model.runsOn === 'gpu' ? { code: 'noWebGpu' } : null);
  const model = findLocalModel('Qwen3.5-2B');
  expect(buildFor(model, await computer({ f16: false })).precision).toBe('f32');
  expect(buildFor(model, await computer()).precision).toBe('f16');
});

it('counts what is already stored towards the space needed', async () => {
  const [model, cramped] = [findLocalModel('Qwen3.5-2B'), await computer({ freeMB: 100 })];
  expect(obstacleTo(model, cramped)).toEqual({ code: 'storageFull', shortMB: 1000 });
  expect(obstacleTo(model, cramped, { sizeMB: 700, complete: false })).toEqual({
    code: 'storageFull',
    shortMB: 300,
  });
  expect(obstacleTo(model, cramped, { sizeMB: 700, complete: true })).toBeNull();
});

const firefox = { limits: { maxStorageBuffersPerShaderStage: 9 } };
const onProcessor = ['Qwen3 0.6B', 'SmolLM2 360M'];

it.each([
  ['Chrome', {}, ['Qwen3.5 4B', 'Qwen3.5 2B Vision', 'Phi-3.5 Vision']],
  ['Firefox, with 9 storage buffers', firefox, ['Qwen3.5 2B Vision']],
  ['small buffers', { bufferMiB: 128 }, ['Llama 3.2 1B']],
  ['Firefox with small buffers', { ...firefox, bufferMiB: 128 }, onProcessor],
  ['software WebGPU', { isFallbackAdapter: true }, onProcessor],
  ['no promise integration', { jspi: false }, ['Qwen3.5 4B', 'Phi-3.5 Vision']],
  ['a Firefox without it', { ...firefox, jspi: false }, []],
])('offers what can run with %s', async (_, facts, names) => {
  expect(offeredModels(await computer(facts)).map(({ name }) => name)).toEqual(names);
});

it('blames the browser, and not the card, for a runtime that cannot start', async () => {
  const browser = await computer({ ...firefox, jspi: false });
  for (const model of localModels) expect(obstacleTo(model, browser)).toEqual({ code: 'beyondBrowser' });
});

it('offers a smaller model while there is one that can run', async () => {
  const chrome = await computer();
  expect(smallerModel(findLocalModel('Qwen3.5-2B'), chrome)?.name).toBe('Llama 3.2 1B');
  expect(smallerModel(findLocalModel('Llama-3.2-1B-Instruct'), chrome)).toBeNull();
  expect(
    smallerModel(findLocalModel('onnx-community/Qwen3.5-2B-ONNX-OPT'), await computer(firefox)),
  ).toBeNull();
});
