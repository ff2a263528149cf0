import type { Engine } from '../engines/engine';
import { EngineError } from '../engines/engine-error';
import type { Settings } from '../storage/settings';
import { chosenLocalModel, chosenModel } from './chosen-model';

/**
 * The engine of `chosenModel(settings)`. Call it for every request: it is cheap, it picks up a changed key,
 * and a local model stays loaded between calls. Rejects with an `EngineError`.
 */
export async function loadEngine(settings: Settings): Promise<Engine> {
  if (!chosenModel(settings)) throw new EngineError('missingModel');
  const local = chosenLocalModel(settings);
  if (local) return (await import('../engines/local/load')).loadLocalEngine(local);
  return (await import('./load-remote')).loadRemoteEngine(settings);
}
