import type { Settings } from '../storage/settings';
import type { Engine } from './engine';
import { EngineError } from './engine-error';
import { endpointOf } from './remote/address';
import type { Endpoint } from './remote/providers';
import { findLocalModel } from './webllm/models';

export interface ChosenModel {
  /** For the card's byline. */
  label: string;
  /** Differs between any two models, providers or addresses. It holds no key. */
  cacheKey: string;
}

export function chosenEndpoint({ provider, providers }: Settings): Endpoint | null {
  return endpointOf(provider, providers[provider].address);
}

export function chosenRemoteModel({ provider, providers }: Settings): string {
  return providers[provider].model.trim();
}

/** Null when the narrator writes: by choice, or because no model has been picked yet. */
export function chosenModel(settings: Settings): ChosenModel | null {
  if (settings.engine === 'webllm') {
    const model = findLocalModel(settings.localModel);
    return model && { label: model.name, cacheKey: `webllm ${model.id}` };
  }
  const model = chosenRemoteModel(settings);
  if (settings.engine !== 'remote' || !model) return null;
  return {
    // Ids may start with a publisher or a folder.
    label: model.split(/[/\\]/).pop() || model,
    cacheKey: `${settings.provider} ${chosenEndpoint(settings)?.address ?? ''} ${model}`,
  };
}

/**
 * The engine of `chosenModel(settings)`. Call it for every request: it is cheap, it picks up a changed key,
 * and a local model stays loaded between calls. Rejects with an `EngineError`.
 */
export async function loadEngine(settings: Settings): Promise<Engine> {
  if (!chosenModel(settings)) throw new EngineError('missingModel');
  if (settings.engine === 'webllm') return (await import('./webllm/load')).loadLocalEngine(settings);
  return (await import('./remote/load')).loadRemoteEngine(settings);
}
