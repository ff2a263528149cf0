import fc from 'fast-check';
import { beforeEach, expect, it, vi } from 'vitest';
import { fakeBrowser } from 'wxt/testing/fake-browser';
import stored1 from '../../tests/fixtures/storage/settings-v1.json';
import stored2 from '../../tests/fixtures/storage/settings-v2.json';
import { defaultSettings, readStoredSettings, repairSettings } from './settings';

const { version, ...version2 } = stored2;
const readSettings = async () => repairSettings(await readStoredSettings());

beforeEach(() => {
  fakeBrowser.reset();
  vi.restoreAllMocks();
  vi.stubGlobal('navigator', { language: 'en-US' });
});

/** The store as a newly opened page has it. */
async function openPage() {
  vi.resetModules();
  return import('./settings-store');
}

it('starts with the narrator, for fans, in English', async () => {
  expect(await readSettings()).toMatchObject({
    engine: 'narrator',
    localModel: null,
    level: 'fan',
    language: 'en',
    followAlong: false,
  });
});

it.each([
  ['ko-KR', 'ko'],
  ['es-419', 'es'],
  ['de-CH', 'de'],
  ['pt-PT', 'pt-BR'],
  ['zh-TW', 'zh-Hant'],
  ['zh-CN', 'zh-Hans'],
  ['nl', 'en'],
])('starts in the language of a browser set to %s', (language, expected) => {
  vi.stubGlobal('navigator', { language });
  expect(repairSettings(undefined).language).toBe(expected);
  expect(repairSettings(stored1).language).toBe(stored1.language);
});

it('reads version 1 whole, and stays silent', async () => {
  await fakeBrowser.storage.local.set({ settings: stored1 });
  expect({ ...(await readSettings()), version: 1 }).toMatchObject({ ...stored1, readAloud: false });
});

it('reads version 2 whole', async () => {
  await fakeBrowser.storage.local.set({ settings: stored2 });
  expect(await readSettings()).toEqual(version2);
});

it.each(Object.keys(version2))('repairs a broken %s and keeps the rest', (field) => {
  expect(repairSettings({ ...stored2, [field]: 'broken', stray: 1 })).toEqual({
    ...version2,
    [field]: defaultSettings[field],
  });
});

it("repairs one provider's choice and keeps the others", () => {
  const providers = { ...version2.providers, gemini: null, ollama: { model: 7, address: 'gpu-box' } };
  expect(repairSettings({ providers }).providers).toEqual({
    ...version2.providers,
    ollama: { model: '', address: 'gpu-box' },
  });
});

it('makes whole settings of anything', () => {
  fc.assert(
    fc.property(
      fc.anything(),
      (stored) => void expect(Object.keys(repairSettings(stored))).toEqual(Object.keys(version2)),
    ),
  );
});

it('keeps what is stored when changed before loading, and tells other pages', async () => {
  await fakeBrowser.storage.local.set({ settings: stored2 });
  const [panel, popup] = [await openPage(), await openPage()];
  await panel.loadSettings();
  await popup.updateSettings({ level: 'fan' });
  await expect.poll(() => panel.useSettings.getState().settings).toEqual({ ...version2, level: 'fan' });
});

it('never goes back to an earlier value during quick changes', async () => {
  const { useSettings, loadSettings, updateSettings } = await openPage();
  await loadSettings();
  const seen = [];
  useSettings.subscribe(({ settings }) => seen.push(settings.language));
  await Promise.all(['de', 'es', 'fr'].map((language) => updateSettings({ language })));
  await expect.poll(readSettings).toMatchObject({ language: 'fr' });
  expect(seen).toEqual([...seen].sort());
});

it('says when a change could not be stored', async () => {
  const { useSettings, updateSettings } = await openPage();
  vi.spyOn(fakeBrowser.storage.local, 'set').mockRejectedValueOnce(new Error('Disk full'));
  await updateSettings({ followAlong: true });
  expect(useSettings.getState()).toMatchObject({ unsaved: true, settings: { followAlong: true } });
});

it("uses what it knows of a newer version's settings, and never replaces them", async () => {
  const newer = { ...stored2, version: version + 1, voice: 'on' };
  await fakeBrowser.storage.local.set({ settings: newer });
  const { useSettings, updateSettings } = await openPage();
  await updateSettings({ level: 'fan' });
  expect(useSettings.getState()).toMatchObject({ unsaved: true, settings: { ...version2, level: 'fan' } });
  expect(await readStoredSettings()).toEqual(newer);
});
