import type { Settings } from '../../storage/settings';
import { useSettings } from '../../storage/settings-store';
import type { Engine } from '../engine';
import { EngineError } from '../engine-error';
import { detectPrecision } from './gpu';
import { createLocalEngine } from './local-engine';
import { findLocalModel } from './models';

let current: { modelId: string; engine: Engine; release: () => void } | null = null;

/** One model at a time stays loaded, until the viewer chooses anything else. */
export function loadLocalEngine({ localModel }: Settings): Engine {
  const model = findLocalModel(localModel);
  if (!model) throw new EngineError('missingModel');
  if (current?.modelId === model.id) return current.engine;
  current?.release();

  const engine = createLocalEngine({
    model,
    detectPrecision,
    startWorker: () => new Worker(new URL('./webllm-worker.ts', import.meta.url), { type: 'module' }),
  });
  const stopWatching = useSettings.subscribe(({ settings }) => {
    if (settings.engine !== 'webllm' || settings.localModel !== model.id) release();
  });
  function release(): void {
    stopWatching();
    engine.unload();
    current = null;
  }
  current = { modelId: model.id, engine, release };
  return engine;
}
