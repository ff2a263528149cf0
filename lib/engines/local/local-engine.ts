import { AnswerBuffer } from '../answer-buffer';
import type { Engine, EngineRequest, EngineUpdate } from '../engine';
import { EngineError } from '../engine-error';
import type { FromWorker } from './messages';
import { isUnderWay, type ModelWorker } from './model-worker';
import type { LocalModel } from './models';

/** Turns a worker's messages about one request into an engine's updates. */
export function createLocalEngine(model: LocalModel, worker: ModelWorker): Engine {
  async function* write({ prompt, frame, grammar, signal }: EngineRequest): AsyncGenerator<EngineUpdate> {
    if (signal.aborted) return;
    const id = worker.ask({ prompt, grammar, frame: model.sees ? frame : null });
    const inbox: FromWorker[] = [worker.status()];
    let wake = (): void => {};
    const onAbort = (): void => wake();
    const unsubscribe = worker.subscribe((message) => {
      if (!('id' in message) || message.id === id) inbox.push(message);
      wake();
    });
    signal.addEventListener('abort', onAbort);

    const answer = new AnswerBuffer();
    let wasLoading = false;
    try {
      while (!signal.aborted) {
        const message = inbox.shift();
        if (!message) await new Promise<void>((resolve) => (wake = resolve));
        else if (message.type === 'failed') throw new EngineError(message.code, message);
        else if (message.type === 'unloaded') throw new EngineError('interrupted');
        else if (isUnderWay(message)) {
          wasLoading = true;
          yield { kind: 'loading', progress: message.progress };
        } else if (message.type === 'ready') {
          if (wasLoading) yield { kind: 'loading', progress: 1 };
        } else if (message.type === 'started') {
          if (frame) yield { kind: 'frame', seen: model.sees };
        } else {
          const text = message.type === 'text' ? answer.push(message.text) : answer.end(message.ending);
          if (text) yield { kind: 'text', text };
          if (message.type === 'done') return;
        }
      }
    } finally {
      unsubscribe();
      signal.removeEventListener('abort', onAbort);
      worker.stop(id);
    }
  }
  return { write };
}
