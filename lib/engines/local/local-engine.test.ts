import { setImmediate as nextTurn } from 'node:timers/promises';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { fakeCaches } from '../../../tests/stand-ins/cache-storage';
import { ask } from '../../../tests/stand-ins/provider-client';
import { EngineError } from '../engine-error';
import { webllmRuntime } from '../webllm/webllm-runtime';
import { createLocalEngine } from './local-engine';
import { createModelHost } from './model-host';
import { createModelWorker } from './model-worker';
import { findLocalModel, folderOf } from './models';
import { storedOf } from './stored-models';

const words = [
  '<think>\n\n</think>\n\n',
  ...'Baron falls. The base is open to IG from now on.'.split(/(?= )/),
];
const wholeAnswer = words.slice(1).join('');
/** In Qwen3.5's vocabulary 151645 is part of a word. Which one is made up here. */
const tokenOf = { ' 바론': 151645, '<|im_end|>': 248046 };
const frame = 'data:image/jpeg;base64,AAAA';
beforeEach(() => {
  vi.stubGlobal('caches', fakeCaches());
  // Every report of progress comes long enough after the last to be passed on.
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (now += 1000));
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

/** Both real sides of the worker, round a made-up WebLLM that keeps its lock until a stream is read out. */
function setUp({ modelId = 'Qwen3.5-2B', precision = 'f16', tokenLimit = Infinity, reply = words } = {}) {
  const faults = { load: vi.fn(), token: vi.fn() };
  const [workers, loads, requests] = [[], [], []];
  const model = findLocalModel(modelId);
  function startWorker() {
    let report, locked, interrupted, stopTokens;
    const worker = {
      terminate: vi.fn(),
      postMessage: (message) => void nextTurn().then(() => host.receive(message)),
    };
    const host = createModelHost(
      webllmRuntime({
        setInitProgressCallback: (callback) => (report = callback),
        interruptGenerate: () => (interrupted = true),
        async reload(buildId, options) {
          // As WebLLM merges them, over the ones in the published copy of Qwen3.5.
          stopTokens = { stop_token_ids: [151643, 151645], ...options?.conv_config }.stop_token_ids;
          loads.push(buildId);
          await (
            await caches.open('webllm/model')
          ).put(`${folderOf({ model, precision })}shard`, new Response('1'));
          report({ progress: 0.5 });
          await faults.load();
          report({ progress: 1 });
        },
        async *chatCompletion(request) {
          if (locked) throw new Error('The lock was never released');
          requests.push(request);
          [locked, interrupted] = [true, false];
          for (const content of reply.slice(0, tokenLimit)) {
            await nextTurn();
            if (interrupted || stopTokens.includes(tokenOf[content])) break;
            await faults.token();
            yield { choices: [{ delta: { content } }] };
          }
          yield { choices: [{ delta: {}, finish_reason: tokenLimit < words.length ? 'length' : 'stop' }] };
          locked = false;
        },
      }),
      (data) => worker.terminate.mock.calls.length || worker.onmessage({ data }),
    );
    workers.push(worker);
    return worker;
  }
  const chooseBuild = async () =>
    precision ? { model, precision } : Promise.reject(new EngineError('noWebGpu'));
  const worker = createModelWorker({ chooseBuild, startWorker });
  return { engine: createLocalEngine(model, worker), worker, model, faults, workers, loads, requests };
}

it('loads once, in the build that the card can run', async () => {
  const { engine, loads } = setUp({ precision: 'f32' });
  const [first, second] = [await ask(engine), await ask(engine)];
  expect(first.updates).toContainEqual({ kind: 'loading', progress: 1 });
  expect([first.text, second.text, second.updates[0].kind]).toEqual([wholeAnswer, wholeAnswer, 'text']);
  expect(loads).toEqual(['Qwen3.5-2B-q4f32_1-MLC']);
});

it('calls the first load a download, and later ones not', async () => {
  const { engine, worker } = setUp();
  const seen = [];
  worker.subscribe((message) => seen.push(message));
  await ask(engine);
  expect(seen.splice(0).map(({ type }) => type)).toContain('downloading');
  worker.unload();
  await ask(engine);
  expect(seen).toContainEqual({ type: 'loading', progress: 0.5 });
  expect(seen.map(({ type }) => type)).not.toContain('downloading');
});

it('starts no worker for a load that is cancelled while the computer is checked', async () => {
  const { worker, workers } = setUp();
  worker.load();
  worker.unload();
  await nextTurn();
  expect([workers, worker.status()]).toEqual([[], { type: 'unloaded' }]);
});

it('starts nothing without WebGPU', async () => {
  const { engine, workers } = setUp({ precision: null });
  expect([(await ask(engine)).error.code, workers]).toEqual(['noWebGpu', []]);
});

it.each([
  ['Qwen3.5-2B', false],
  ['Phi-3.5-vision-instruct', true],
])('gives %s the frame: %s', async (modelId, seen) => {
  const { engine, requests } = setUp({ modelId });
  expect((await ask(engine, { frame })).updates).toContainEqual({ kind: 'frame', seen });
  expect(JSON.stringify(requests).includes(frame)).toBe(seen);
});

it('cuts a stopped answer short and gives the next one in full', async () => {
  const { engine, faults, loads } = setUp();
  const stop = new AbortController();
  const stopped = await ask(engine, { signal: stop.signal }, ({ kind }) => kind === 'text' && stop.abort());
  expect(stopped).toMatchObject({ text: 'Baron falls. ', error: undefined });
  expect((await ask(engine)).text).toBe(wholeAnswer);
  expect(faults.token.mock.calls.length).toBeLessThan(2 * words.length);
  expect(loads).toHaveLength(1);
});

it('leaves out the sentence that the limit of tokens cuts off', async () => {
  expect(await ask(setUp({ tokenLimit: 6 }).engine)).toMatchObject({
    text: 'Baron falls. ',
    error: undefined,
  });
});

it.each(['Qwen3.5-2B', 'Qwen3.5-4B'])(
  'stops %s at its own end of turn, and not at a word',
  async (modelId) => {
    const { engine } = setUp({ modelId, reply: ['IG가', ' 바론', '을 처치합니다.', '<|im_end|>', 'user'] });
    expect((await ask(engine)).text).toBe('IG가 바론을 처치합니다.');
  },
);

it('hands a download under way to the next request', async () => {
  const { engine, faults, loads, requests } = setUp();
  let finish;
  faults.load.mockReturnValue(new Promise((resolve) => (finish = resolve)));
  const stop = new AbortController();
  await ask(engine, { signal: stop.signal }, () => stop.abort());
  const next = await ask(engine, {}, () => nextTurn().then(finish));
  expect([next.updates[0].kind, next.text]).toEqual(['loading', wholeAnswer]);
  expect([loads.length, requests.length]).toEqual([1, 1]);
});

it.each([
  ['load', new EngineError('downloadFailed'), 'downloadFailed', 0],
  ['load', 'CompileError: expected magic word', 'downloadFailed', 1],
  ['load', 'Error: Tensor-cache record range [0, 9) exceeds shard size 4', 'downloadFailed', 1],
  ['load', 'RangeError: Array buffer allocation failed', 'outOfMemory', 0],
  ['load', 'QuotaExceededError: Quota exceeded.', 'storageFull', 0],
  ['load', 'DeviceLostError: The WebGPU device was lost while loading the model.', 'gpuLost', 0],
  ['token', 'Error: Object has already been disposed', 'gpuLost', 0],
  ['token', 'RangeError: Invalid array length', 'localFailure', 0],
])(
  'after a %s fails with "%s", reports %s and retries on a new engine',
  async (step, error, code, deletions) => {
    const { engine, faults, workers, model } = setUp();
    faults[step].mockRejectedValueOnce(error);
    expect((await ask(engine)).error.code).toBe(code);
    expect((await storedOf(model)) ? 0 : 1).toBe(deletions);
    expect((await ask(engine)).text).toBe(wholeAnswer);
    expect(workers.map(({ terminate }) => terminate.mock.calls.length)).toEqual([1, 0]);
  },
);

it.each(['load', 'token'])('gives up on a %s that never comes, and retries on a new engine', async (step) => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const { engine, faults, workers } = setUp();
  faults[step].mockImplementationOnce(() => new Promise(() => void vi.runAllTimersAsync()));
  expect((await ask(engine)).error.code).toBe('stalled');
  vi.useRealTimers();
  expect([(await ask(engine)).text, workers.length]).toEqual([wholeAnswer, 2]);
});
