import { browser } from 'wxt/browser';
import { readKey } from '../../storage/keys';
import type { Settings } from '../../storage/settings';
import { updateSettings } from '../../storage/settings-store';
import { chosenEndpoint } from '../chosen-engine';
import { EngineError } from '../engine-error';
import { originPatternOf } from './address';
import type { Connection, Endpoint } from './providers';

export function hasAccess({ address }: Endpoint): Promise<boolean> {
  return browser.permissions.contains({ origins: [originPatternOf(address)] }).catch(() => false);
}

/** Call it straight from a click: any `await` before it loses the gesture that the prompt needs. */
export function requestAccess({ address }: Endpoint): Promise<boolean> {
  return browser.permissions.request({ origins: [originPatternOf(address)] }).catch(() => false);
}

export async function storedConnection(settings: Settings): Promise<Connection> {
  const endpoint = chosenEndpoint(settings);
  if (!endpoint) throw new EngineError('badAddress');
  if (!(await hasAccess(endpoint))) throw new EngineError('missingPermission');
  return { ...endpoint, key: await readKey(endpoint) };
}

export function rememberSight(cacheKey: string, sees: boolean): Promise<void> {
  return updateSettings(({ textOnlyModels }) => {
    const others = textOnlyModels.filter((known) => known !== cacheKey);
    return { textOnlyModels: sees ? others : [...others, cacheKey] };
  });
}
