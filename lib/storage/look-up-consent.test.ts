import { afterEach, expect, it, vi } from 'vitest';
import { fakeBrowser } from 'wxt/testing/fake-browser';
import { allowLookUps, mayLookUp } from './look-up-consent';
import { loadSettings, updateSettings } from './settings-store';

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

it.each([true, false])('asks Firefox within the click, and follows its answer: %s', async (answer) => {
  vi.stubEnv('FIREFOX', 'true');
  const request = vi.spyOn(fakeBrowser.permissions, 'request').mockResolvedValue(answer);
  vi.spyOn(fakeBrowser.permissions, 'contains').mockResolvedValue(answer);
  const allowed = allowLookUps();
  expect(request).toHaveBeenCalledWith({ data_collection: ['browsingActivity', 'searchTerms'] });
  expect([await allowed, (await loadSettings()).lookUps, await mayLookUp()]).toEqual(Array(3).fill(answer));
});

it('turns the setting off once the consent is withdrawn in Firefox', async () => {
  vi.stubEnv('FIREFOX', 'true');
  vi.spyOn(fakeBrowser.permissions, 'contains').mockResolvedValue(false);
  await updateSettings({ lookUps: true });
  expect([await mayLookUp(), (await loadSettings()).lookUps]).toEqual([false, false]);
});

it('needs only the setting in Chrome', async () => {
  vi.stubEnv('FIREFOX', '');
  expect([await allowLookUps(), (await loadSettings()).lookUps, await mayLookUp()]).toEqual([
    true,
    true,
    true,
  ]);
});
