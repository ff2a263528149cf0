import { EngineError, type FailureCode } from '../engine-error';
import { download } from './download';
import type { FromWorker, Question, ToWorker } from './messages';
import type { Build } from './models';
import type { Generate, Runtime } from './runtime';
import { deleteModel, isComplete, markComplete, storedOf } from './stored-models';

export interface ModelHost {
  receive(message: ToWorker): void;
  fail(error: unknown): void;
}

const REPORT_EVERY_MS = 200;
const damagedFile =
  /CompileError|SyntaxError|LinkError|IntegrityError|tensor-cache|protobuf|external (data|initializer)|deserialize|could not locate|no graph/i;

function codeOf(detail: string, loaded: boolean): FailureCode {
  if (/QuotaExceeded/i.test(detail)) return 'storageFull';
  if (/WebGPUNot(Available|Found)|compatible GPU|GPU adapter/i.test(detail)) return 'noWebGpu';
  if (/Cannot initialize runtime/i.test(detail)) return 'beyondBrowser';
  // On losing the device WebLLM unloads the model, so the error that follows may name only that.
  if (/device.*lost|ModelNotLoaded|disposed|mapAsync/i.test(detail)) return 'gpuLost';
  if (/out of memory|bad_alloc|allocation failed|failed to allocate/i.test(detail)) return 'outOfMemory';
  return !loaded && damagedFile.test(detail) ? 'downloadFailed' : 'localFailure';
}

/** The worker's side: loads the model once and answers requests one at a time. */
export function createModelHost(runtime: Runtime, post: (message: FromWorker) => void): ModelHost {
  const wanted = new Set<number>();
  let queue = Promise.resolve();
  let generate: Generate | undefined;
  let failed = false;

  function fail(error: unknown): void {
    if (failed) return;
    failed = true;
    if (error instanceof EngineError) return post({ type: 'failed', code: error.code, detail: error.detail });
    post({ type: 'failed', code: codeOf(String(error), !!generate), detail: String(error).slice(0, 300) });
  }

  async function load(build: Build): Promise<void> {
    const complete = await isComplete(build);
    let fetchedMB = complete ? 0 : ((await storedOf(build.model))?.sizeMB ?? 0);
    let reportedAt = -Infinity;
    const report = (readSoFar = 0): void => {
      if (performance.now() - reportedAt < REPORT_EVERY_MS) return;
      reportedAt = performance.now();
      const progress = complete ? readSoFar : fetchedMB / build.model.downloadMB[build.precision];
      // Sizes are approximate, and shaders are compiled after the last byte.
      post({ type: complete ? 'loading' : 'downloading', progress: Math.min(progress, 0.99) });
    };
    const onBytes = (count: number): void => {
      fetchedMB += count / 1e6;
      report();
    };
    report();
    try {
      generate = await runtime(build, {
        complete,
        download: (cache, url) => download(cache, url, onBytes),
        onProgress: report,
      });
    } catch (error) {
      // A file that arrived whole but wrong would fail every later load too.
      const isDamaged = !(error instanceof EngineError) && codeOf(String(error), false) === 'downloadFailed';
      if (isDamaged) await deleteModel(build.model);
      throw error;
    }
    if (!complete) await markComplete(build);
    post({ type: 'ready' });
  }

  async function answer(id: number, question: Question): Promise<void> {
    if (!generate || !wanted.has(id)) return;
    post({ type: 'started', id });
    const ending = await generate(question, (text) => {
      if (wanted.has(id)) post({ type: 'text', id, text });
      return wanted.has(id);
    });
    wanted.delete(id);
    post({ type: 'done', id, ending });
  }

  function receive(message: ToWorker): void {
    if (message.type === 'stop') return void wanted.delete(message.id);
    if (message.type === 'write') wanted.add(message.id);
    const work = (): Promise<void> =>
      message.type === 'load' ? load(message.build) : answer(message.id, message);
    queue = queue.then(() => (failed ? undefined : work())).catch(fail);
  }

  return { receive, fail };
}
