import { onTestFinished, vi } from 'vitest';
import { endpointOf, originPatternOf } from '../../lib/engines/remote/address';
import { providers, type ProviderId } from '../../lib/engines/remote/providers';
import type { Harness } from '../browser/harness';
import { createProviderStandIn, SEEING_MODEL, STAND_IN_KEY, type ProviderScript } from './provider';

export interface ProviderSetup {
  provider: ProviderId;
  /** For a provider that is not hosted. */
  address?: string;
  model?: string;
  key?: string;
}

/** A stand-in that answers under a hosted provider's real name. */
export function mountProvider(harness: Harness, provider: ProviderId, script?: ProviderScript) {
  const standIn = createProviderStandIn(script);
  harness.server.mount(new URL(providers[provider].address).hostname, standIn.handler);
  return standIn;
}

/** Chooses a provider, key and model through the popup, as a viewer does. Takes what `startLlamaServer` gives. */
export async function configureProvider(harness: Harness, setup: ProviderSetup) {
  const { provider, address = '', model = SEEING_MODEL, key = STAND_IN_KEY } = setup;
  const pattern = originPatternOf(endpointOf(provider, address)!.address);
  await harness.allowHost(pattern);
  const popup = await harness.openPopup();
  await popup.getByRole('radio', { name: 'Provider' }).check();
  if (!providers[provider].hosted) {
    // Choosing a preset asks for its usual address, and no one is here to answer that prompt.
    const usual = providers[provider].address;
    if (usual) await harness.allowHost(originPatternOf(usual));
  }
  await popup.getByLabel('Service').selectOption(provider);
  if (!providers[provider].hosted) await popup.getByLabel('Address').fill(address);
  await popup.evaluate((origins) => chrome.permissions.request({ origins }), [pattern]);

  const remove = popup.getByRole('button', { name: 'Remove' });
  await popup.getByLabel('API key').fill('');
  await popup.getByLabel('API key').fill(key);
  await remove.waitFor();
  // The field is a text box until the list arrives.
  await popup.getByRole('button', { name: 'Type a name' }).click();
  await popup.getByLabel('Model', { exact: true }).fill(model);
  await vi.waitUntil(async () => {
    const { settings } = await popup.evaluate(() => chrome.storage.local.get('settings'));
    return settings.providers[provider].model === model;
  }, 20_000);
  await popup.close();
}

/** Two sentences that pass the guard in FNC v IG. */
export const [FIRST, SECOND] = [
  "Camille's Hookshot lets her start fights from long range. ",
  'FNC need to clear waves and avoid a fight.',
];

/** Has a provider stream the first sentence, and hold the second until the result is called. */
export function holdSecondSentence(provider) {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  provider.script({ reply: [FIRST, SECOND], beforeChunk: (index) => index === 1 && held });
  onTestFinished(() => release());
  return release;
}
