import { EngineError } from '../engine-error';
import type { FromWorker, ModelStatus, Question, ToWorker } from './messages';
import type { Build } from './models';

export interface ModelWorkerOptions {
  /** Checks the computer before anything is downloaded. Rejects with an `EngineError`. */
  chooseBuild: () => Promise<Build>;
  startWorker: () => Worker;
}

/** The page's handle on a model. After any failure the worker is dropped, so that a retry builds a new engine. */
export interface ModelWorker {
  status(): ModelStatus;
  subscribe(listener: (message: FromWorker) => void): () => void;
  /** Downloads and loads the model, unless that is done or under way. */
  load(): void;
  /** Frees the memory and ends any download. */
  unload(): void;
  /** Gives the id that the answer's messages will carry. */
  ask(question: Question): number;
  stop(id: number): void;
}

/** How long the worker may stay silent. A processor needs most of a minute to read a prompt. */
const patienceMs = { loading: 300_000, firstToken: 180_000, nextToken: 30_000 };

export const isUnderWay = (status: FromWorker): status is Extract<ModelStatus, { progress: number }> =>
  status.type === 'downloading' || status.type === 'loading';

export function createModelWorker({ chooseBuild, startWorker }: ModelWorkerOptions): ModelWorker {
  const listeners = new Set<(message: FromWorker) => void>();
  const unanswered = new Set<number>();
  let status: ModelStatus = { type: 'unloaded' };
  let session: { worker?: Worker; outbox: ToWorker[] } | null = null;
  let watchdog: ReturnType<typeof setTimeout> | undefined;
  let lastId = 0;

  function watch(isMidAnswer = false): void {
    clearTimeout(watchdog);
    if (!isUnderWay(status) && unanswered.size === 0) return;
    const wait = isUnderWay(status) ? 'loading' : isMidAnswer ? 'nextToken' : 'firstToken';
    watchdog = setTimeout(() => receive({ type: 'failed', code: 'stalled' }), patienceMs[wait]);
  }

  function receive(message: FromWorker): void {
    if (!('id' in message)) status = message;
    if (message.type === 'done') unanswered.delete(message.id);
    if (message.type === 'failed' || message.type === 'unloaded') {
      session?.worker?.terminate();
      session = null;
      unanswered.clear();
    }
    watch(message.type === 'text' && unanswered.has(message.id));
    for (const listener of [...listeners]) listener(message);
  }

  function send(message: ToWorker): void {
    if (session?.worker) session.worker.postMessage(message);
    else session?.outbox.push(message);
  }

  async function start(): Promise<void> {
    const own: typeof session = (session = { outbox: [] });
    const pass = (message: FromWorker): void => void (session === own && receive(message));
    pass({ type: 'loading', progress: 0 });
    try {
      const build = await chooseBuild();
      if (session !== own) return;
      own.worker = startWorker();
      own.worker.onmessage = (event: MessageEvent<FromWorker>) => pass(event.data);
      own.worker.onerror = ({ message }) => pass({ type: 'failed', code: 'localFailure', detail: message });
      for (const message of [{ type: 'load', build } as const, ...own.outbox.splice(0)]) send(message);
    } catch (error) {
      const { code, detail } = error instanceof EngineError ? error : new EngineError('localFailure');
      pass({ type: 'failed', code, detail });
    }
  }

  const load = (): void => void (session ?? start());
  return {
    load,
    status: () => status,
    unload: () => receive({ type: 'unloaded' }),
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    ask(question) {
      load();
      unanswered.add(++lastId);
      send({ type: 'write', id: lastId, ...question });
      watch();
      return lastId;
    },
    stop(id) {
      if (!unanswered.delete(id)) return;
      send({ type: 'stop', id });
      watch();
    },
  };
}
