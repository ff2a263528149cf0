import { ModelType, prebuiltAppConfig } from '@mlc-ai/web-llm';
import { afterEach, expect, it, vi } from 'vitest';
import { detectPrecision } from './gpu';
import { buildIdOf, localModels } from './models';

afterEach(() => vi.unstubAllGlobals());

it.each(localModels)("$name matches WebLLM's records in both builds", (model) => {
  for (const precision of ['f16', 'f32'] as const) {
    const record = prebuiltAppConfig.model_list.find(
      ({ model_id }) => model_id === buildIdOf(model, precision),
    );
    expect(Math.round(record.vram_required_MB)).toBe(model.memoryMB[precision]);
    expect(record.model_type === ModelType.VLM).toBe(model.sees);
  }
});

it.each([
  ['no WebGPU', undefined, null],
  ['no adapter', { requestAdapter: async () => null }, null],
  ['no 16-bit shaders', { requestAdapter: async () => ({ features: new Set() }) }, 'f32'],
  ['16-bit shaders', { requestAdapter: async () => ({ features: new Set(['shader-f16']) }) }, 'f16'],
])('picks the build for a computer with %s', async (_, gpu, precision) => {
  vi.stubGlobal('navigator', { gpu });
  expect(await detectPrecision()).toBe(precision);
});
