import { AnswerFilter } from '../answer-filter';
import type { Engine, EngineRequest, EngineUpdate } from '../engine';
import { EngineError } from '../engine-error';
import type { FromWorker, ToWorker } from './messages';
import { buildIdOf, type LocalModel, type Precision } from './models';

export interface LocalEngineOptions {
  model: LocalModel;
  detectPrecision: () => Promise<Precision | null>;
  startWorker: () => Worker;
}

export interface LocalEngine extends Engine {
  /** Frees the GPU and ends any download. A later request loads the model again. */
  unload(): void;
}

/** How long the worker may stay silent after each kind of message. Loading reports only whole files. */
const patienceMs = { loading: 300_000, started: 120_000, text: 30_000 };

/** The panel's side. After any failure the worker is dropped, so that a retry builds a new engine. */
export function createLocalEngine({ model, detectPrecision, startWorker }: LocalEngineOptions): LocalEngine {
  const listeners = new Set<(message: FromWorker) => void>();
  let worker: Worker | null = null;
  let progress: number | null = null;
  let lastId = 0;

  const send = (message: ToWorker): void => worker?.postMessage(message);

  function receive(message: FromWorker): void {
    progress = message.type === 'loading' && message.progress < 1 ? message.progress : null;
    if (message.type === 'failed') {
      worker?.terminate();
      worker = null;
    }
    for (const listener of listeners) listener(message);
  }

  function ensureWorker(): void {
    if (worker) return;
    worker = startWorker();
    worker.onmessage = (event: MessageEvent<FromWorker>) => receive(event.data);
    worker.onerror = (event) => receive({ type: 'failed', code: 'localFailure', detail: event.message });
  }

  async function* write({ prompt, frame, signal }: EngineRequest): AsyncGenerator<EngineUpdate> {
    const precision = await detectPrecision();
    if (signal.aborted) return;
    if (!precision) throw new EngineError('noWebGpu');

    const id = ++lastId;
    const inbox: FromWorker[] = progress === null ? [] : [{ type: 'loading', progress }];
    let wake = (): void => {};
    let stallTimer: ReturnType<typeof setTimeout> | undefined;
    const allow = (ms: number): void => {
      clearTimeout(stallTimer);
      stallTimer = setTimeout(() => receive({ type: 'failed', code: 'stalled', detail: '' }), ms);
    };
    const listener = (message: FromWorker): void => {
      if ('id' in message && message.id !== id) return;
      if (message.type === 'done' || message.type === 'failed') clearTimeout(stallTimer);
      else allow(patienceMs[message.type]);
      inbox.push(message);
      wake();
    };
    const onAbort = (): void => wake();

    const filter = new AnswerFilter();
    try {
      listeners.add(listener);
      signal.addEventListener('abort', onAbort);
      ensureWorker();
      allow(progress === null ? patienceMs.started : patienceMs.loading);
      const buildId = buildIdOf(model, precision);
      send({ type: 'write', id, buildId, thinks: model.thinks, prompt, frame: model.sees ? frame : null });

      while (!signal.aborted) {
        const message = inbox.shift();
        if (!message) await new Promise<void>((resolve) => (wake = resolve));
        else if (message.type === 'failed') throw new EngineError(message.code, message);
        else if (message.type === 'loading') yield { kind: 'loading', progress: message.progress };
        else if (message.type === 'started') {
          if (frame) yield { kind: 'frame', seen: model.sees };
        } else if (message.type === 'text') {
          const text = filter.push(message.text);
          if (text) yield { kind: 'text', text };
        } else if (filter.started) return;
        else throw new EngineError('emptyAnswer');
      }
    } finally {
      clearTimeout(stallTimer);
      listeners.delete(listener);
      signal.removeEventListener('abort', onAbort);
      send({ type: 'stop', id });
    }
  }

  return { write, unload: () => receive({ type: 'failed', code: 'interrupted', detail: '' }) };
}
