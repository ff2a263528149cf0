import { afterEach, expect, it, vi } from 'vitest';
import { fakeBrowser } from 'wxt/testing/fake-browser';
import { allowLookUps, browserAllowsLookUps } from './look-up-consent';
import { loadSettings } from './settings-store';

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
  expect([await allowed, (await loadSettings()).lookUps, await browserAllowsLookUps()]).toEqual(
    Array(3).fill(answer),
  );
});

it('needs only the setting in Chrome', async () => {
  vi.stubEnv('FIREFOX', '');
  expect([await allowLookUps(), (await loadSettings()).lookUps, await browserAllowsLookUps()]).toEqual([
    true,
    true,
    true,
  ]);
});
