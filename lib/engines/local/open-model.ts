import { EngineError } from '../engine-error';
import { inspectComputer } from './computer';
import { buildFor, obstacleTo } from './fit';
import { createModelWorker, type ModelWorker } from './model-worker';
import type { Build, LocalModel } from './models';
import { storedOf } from './stored-models';

/** Held by the one page that has a model in memory. Each window has its own panel, and two copies may not fit. */
const LOCK = 'loaded-model';

const workers = {
  webllm: () => new Worker(new URL('../webllm/webllm-worker.ts', import.meta.url), { type: 'module' }),
  transformers: () =>
    new Worker(new URL('../transformers/transformers-worker.ts', import.meta.url), { type: 'module' }),
};

async function chooseBuild(model: LocalModel): Promise<Build> {
  const [computer, stored] = await Promise.all([inspectComputer(), storedOf(model)]);
  const obstacle = obstacleTo(model, computer, stored);
  if (obstacle) throw new EngineError(obstacle.code);
  return buildFor(model, computer);
}

/** Resolves once no page has a model in memory. */
export async function whenMemoryIsFree(): Promise<void> {
  await navigator.locks.request(LOCK, () => {}).catch(() => {});
}

/** A model in this page, not yet loaded. Loading it unloads any other page's, whose `onEvicted` is then called. */
export function openModel(model: LocalModel, onEvicted?: () => void): ModelWorker {
  const worker = createModelWorker({
    chooseBuild: () => chooseBuild(model),
    startWorker() {
      let hasEnded = false;
      const ended = new Promise<void>((resolve) => {
        const unsubscribe = worker.subscribe(({ type }) => {
          if (type !== 'failed' && type !== 'unloaded') return;
          hasEnded = true;
          unsubscribe();
          resolve();
        });
      });
      navigator.locks
        .request(LOCK, { steal: true }, () => ended)
        .catch(() => {
          if (hasEnded) return;
          worker.unload();
          onEvicted?.();
        });
      return workers[model.runtime]();
    },
  });
  return worker;
}
