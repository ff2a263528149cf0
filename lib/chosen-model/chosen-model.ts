import type { Settings } from '../storage/settings';
import { findLocalModel, type LocalModel } from '../engines/local/models';
import { endpointOf } from '../engines/remote/address';
import type { Endpoint } from '../engines/remote/providers';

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

export function chosenLocalModel({ engine, localModel }: Settings): LocalModel | null {
  return engine === 'local' ? findLocalModel(localModel) : null;
}

/** Null when the narrator writes: by choice, or because no model has been picked yet. */
export function chosenModel(settings: Settings): ChosenModel | null {
  const local = chosenLocalModel(settings);
  if (local) return { label: local.name, cacheKey: `local ${local.id}` };
  const model = chosenRemoteModel(settings);
  if (settings.engine !== 'remote' || !model) return null;
  return {
    // Ids may start with a publisher or a folder.
    label: model.split(/[/\\]/).pop() || model,
    cacheKey: `${settings.provider} ${chosenEndpoint(settings)?.address ?? ''} ${model}`,
  };
}
