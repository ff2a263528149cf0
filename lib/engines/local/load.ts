import type { Engine } from '../engine';
import { createLocalEngine } from './local-engine';
import type { ModelWorker } from './model-worker';
import type { LocalModel } from './models';
import { openModel, whenMemoryIsFree } from './open-model';
import { reportStatus } from './status';

let current: { model: LocalModel; worker: ModelWorker } | null = null;

export function releaseModel(): void {
  current?.worker.unload();
  current = null;
}

/** One model at a time stays loaded, until it is released or another is asked for. */
export function workerFor(model: LocalModel): ModelWorker {
  if (current?.model === model) return current.worker;
  releaseModel();
  const worker = openModel(model, () => void warmUp(model));
  worker.subscribe((message) => 'id' in message || reportStatus({ modelId: model.id, status: message }));
  current = { model, worker };
  return worker;
}

/** Loads ahead of the first click, without taking the model from a page that is using it. */
export async function warmUp(model: LocalModel): Promise<void> {
  const worker = workerFor(model);
  if (worker.status().type !== 'unloaded' && worker.status().type !== 'failed') return;
  await whenMemoryIsFree();
  if (current?.worker === worker) worker.load();
}

export const loadLocalEngine = (model: LocalModel): Engine => createLocalEngine(model, workerFor(model));
