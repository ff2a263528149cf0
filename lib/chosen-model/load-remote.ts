import type { Settings } from '../storage/settings';
import { chosenModel, chosenRemoteModel } from './chosen-model';
import type { Engine } from '../engines/engine';
import { EngineError } from '../engines/engine-error';
import { createRemoteEngine } from '../engines/remote/remote-engine';
import { rememberSight, storedConnection } from './stored-connection';

export async function loadRemoteEngine(settings: Settings): Promise<Engine> {
  const chosen = chosenModel(settings);
  if (!chosen) throw new EngineError('missingModel');
  return createRemoteEngine({
    connection: await storedConnection(settings),
    model: chosenRemoteModel(settings),
    textOnly: settings.textOnlyModels.includes(chosen.cacheKey),
    onTextOnly: () => void rememberSight(chosen.cacheKey, false),
  });
}
