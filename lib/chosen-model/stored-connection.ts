import { browser, type Browser } from 'wxt/browser';
import { readKey } from '../storage/keys';
import type { Settings } from '../storage/settings';
import { updateSettings } from '../storage/settings-store';
import { chosenEndpoint } from './chosen-model';
import { EngineError } from '../engines/engine-error';
import { originPatternOf } from '../engines/remote/address';
import { SENT_TO_PROVIDERS } from '../storage/data-consent';
import type { Connection, Endpoint } from '../engines/remote/providers';

const permissionsFor = ({ address }: Endpoint): Browser.permissions.Permissions => ({
  origins: [originPatternOf(address)],
  ...(import.meta.env.FIREFOX && { data_collection: SENT_TO_PROVIDERS }),
});

export function hasAccess(endpoint: Endpoint): Promise<boolean> {
  return browser.permissions.contains(permissionsFor(endpoint)).catch(() => false);
}

/** Call it straight from a click: any `await` before it loses the gesture that the prompt needs. */
export function requestAccess(endpoint: Endpoint): Promise<boolean> {
  return browser.permissions.request(permissionsFor(endpoint)).catch(() => false);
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
