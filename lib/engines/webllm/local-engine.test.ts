import { setImmediate as nextTurn } from 'node:timers/promises';
import { afterEach, expect, it, vi } from 'vitest';
import { ask } from '../../../tests/stand-ins/provider-client';
import { createLocalEngine } from './local-engine';
import { createModelHost } from './model-host';
import { findLocalModel } from './models';

const words = ['<think>\n\n</think>\n\n', ...'Baron falls to IG and the base is open.'.split(/(?= )/)];
const wholeAnswer = words.slice(1).join('');
const frame = 'data:image/jpeg;base64,AAAA';
afterEach(() => vi.useRealTimers());

/** Both real sides of the worker, round a made-up WebLLM that keeps its lock until a stream is read out. */
function setUp({ modelId = 'Qwen3.5-2B', precision = 'f16' } = {}) {
  const faults = { load: vi.fn(), token: vi.fn() };
  const [workers, loads, requests, deleteDownload] = [[], [], [], vi.fn()];
  function startWorker() {
    let report, locked, interrupted;
    const worker = {
      terminate: vi.fn(),
      postMessage: (message) => void nextTurn().then(() => host(message)),
    };
    const host = createModelHost({
      deleteDownload,
      post: (data) => worker.terminate.mock.calls.length || worker.onmessage({ data }),
      engine: {
        setInitProgressCallback: (callback) => (report = callback),
        interruptGenerate: () => (interrupted = true),
        async reload(buildId) {
          loads.push(buildId);
          report({ progress: 0.5 });
          await faults.load();
          report({ progress: 1 });
        },
        async *chatCompletion(request) {
          if (locked) throw new Error('The lock was never released');
          requests.push(request);
          [locked, interrupted] = [true, false];
          for (const content of words) {
            await nextTurn();
            if (interrupted) break;
            await faults.token();
            yield { choices: [{ delta: { content } }] };
          }
          locked = false;
        },
      },
    });
    workers.push(worker);
    return worker;
  }
  const engine = createLocalEngine({
    model: findLocalModel(modelId),
    detectPrecision: async () => precision,
    startWorker,
  });
  return { engine, faults, workers, loads, requests, deleteDownload };
}

it('loads once, with progress, in the build that the card can run', async () => {
  const { engine, loads } = setUp({ precision: 'f32' });
  const [first, second] = [await ask(engine), await ask(engine)];
  expect(first.updates.slice(0, 3).map(({ progress }) => progress)).toEqual([0, 0.5, 1]);
  expect([first.text, second.text, second.updates[0].kind]).toEqual([wholeAnswer, wholeAnswer, 'text']);
  expect(loads).toEqual(['Qwen3.5-2B-q4f32_1-MLC']);
});

it('starts nothing without WebGPU (scenario 14)', async () => {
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

it('cuts a stopped answer short and gives the next one in full (scenario 18)', async () => {
  const { engine, faults, loads } = setUp();
  const stop = new AbortController();
  const stopped = await ask(engine, { signal: stop.signal }, ({ kind }) => kind === 'text' && stop.abort());
  expect(stopped).toMatchObject({ text: 'Baron', error: undefined });
  expect((await ask(engine)).text).toBe(wholeAnswer);
  expect(faults.token.mock.calls.length).toBeLessThan(2 * words.length);
  expect(loads).toHaveLength(1);
});

it('hands a download under way to the next request', async () => {
  const { engine, faults, loads, requests } = setUp();
  let finish;
  faults.load.mockReturnValue(new Promise((resolve) => (finish = resolve)));
  const stop = new AbortController();
  await ask(engine, { signal: stop.signal }, ({ progress }) => progress === 0.5 && stop.abort());
  const next = await ask(engine, {}, () => nextTurn().then(finish));
  expect([next.updates[0], next.text]).toEqual([{ kind: 'loading', progress: 0.5 }, wholeAnswer]);
  expect([loads.length, requests.length]).toEqual([1, 1]);
});

it.each([
  ['load', 'TypeError: Failed to fetch', 'downloadFailed', 0],
  ['load', 'CompileError: expected magic word', 'downloadFailed', 1],
  ['load', 'QuotaExceededError: Quota exceeded.', 'storageFull', 0],
  ['load', 'DeviceLostError: The WebGPU device was lost while loading the model.', 'gpuLost', 0],
  ['token', 'Error: Object has already been disposed', 'gpuLost', 0],
  ['token', 'RangeError: Invalid array length', 'localFailure', 0],
])(
  'after a %s fails with "%s", reports %s and retries on a new engine',
  async (step, error, code, deletions) => {
    const { engine, faults, workers, deleteDownload } = setUp();
    faults[step].mockRejectedValueOnce(error);
    expect((await ask(engine)).error.code).toBe(code);
    expect((await ask(engine)).text).toBe(wholeAnswer);
    expect(workers.map(({ terminate }) => terminate.mock.calls.length)).toEqual([1, 0]);
    expect(deleteDownload).toHaveBeenCalledTimes(deletions);
  },
);

it.each(['load', 'token'])(
  'gives up on a %s that never comes, and retries on a new engine (scenario 19)',
  async (step) => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    const { engine, faults, workers } = setUp();
    faults[step].mockImplementationOnce(() => new Promise(() => void vi.runAllTimersAsync()));
    expect((await ask(engine)).error.code).toBe('stalled');
    vi.useRealTimers();
    expect([(await ask(engine)).text, workers.length]).toEqual([wholeAnswer, 2]);
  },
);
