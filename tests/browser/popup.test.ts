import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import {
  DEFAULT_REPLY,
  SEEING_MODEL,
  STAND_IN_KEY,
  startProviderStandIn,
  TEXT_MODEL,
} from '../stand-ins/provider';
import { configureProvider, mountProvider } from '../stand-ins/provider-setup';
import { expectAccessible } from './accessibility';
import { useHarness } from './harness';
import { EVERYTHING_STORED } from './key-search';

describe('the popup', () => {
  const harness = useHarness();
  let popup;
  const button = (name: string) => popup.getByRole('button', { name });
  const shown = () => popup.locator('body').innerText();
  const stored = async () => (await popup.evaluate(() => chrome.storage.local.get('settings'))).settings;
  async function reopen() {
    await popup.close();
    popup = await harness.openPopup();
  }

  beforeEach(async () => {
    popup = await harness.openPopup();
    await popup.evaluate(() => chrome.storage.local.clear());
  });
  afterEach(async () => {
    const errors = [...harness.errors];
    await harness.reset();
    expect(errors).toEqual([]);
  });

  it('starts on the narrator, works from the keyboard and keeps its choices', async () => {
    expect(await popup.getByRole('radio', { name: 'Narrator' }).isChecked()).toBe(true);
    await popup.getByRole('radio', { name: 'Fan' }).press('ArrowRight');
    await popup.getByLabel('Language').selectOption({ label: 'ไทย' });
    await expect.poll(shown).toContain('stay in English');
    await reopen();
    expect(await popup.getByRole('radio', { name: 'Newcomer' }).isChecked()).toBe(true);
    expect(await stored()).toMatchObject({ engine: 'narrator', level: 'newcomer', language: 'th' });
    expect(harness.server.requests).toEqual([]);
  });

  it('shows the shortcut, leads to where it is rebound, and opens the panel', async () => {
    await expect.poll(() => popup.locator('kbd').allInnerTexts()).toEqual(['Alt', 'Shift', 'E']);
    await button('Change the shortcut').click();
    await expect
      .poll(() => harness.context.pages().map((page) => page.url()))
      .toContain('chrome://extensions/shortcuts');
    await popup.bringToFront();
    await button('Open panel').click();
    expect((await harness.panel()).url()).toContain('sidepanel');
  });

  it('says that on-device models need WebGPU when there is none', async () => {
    await popup.evaluate(() => void (navigator.gpu.requestAdapter = async () => null));
    await popup.getByRole('radio', { name: 'On device' }).check();
    expect(await popup.getByRole('alert').innerText()).toContain('no usable WebGPU');
  });

  it.each(['anthropic', 'gemini'] as const)('sets up %s from its own list and tests it', async (provider) => {
    const standIn = mountProvider(harness, provider);
    const host = {
      anthropic: 'api.anthropic.com',
      gemini: 'generativelanguage.googleapis.com',
    }[provider];
    const origins = async () => (await popup.evaluate(() => chrome.permissions.getAll())).origins;
    await harness.allowHost(`https://${host}/*`);
    expect(await origins()).not.toContain(`https://${host}/*`);

    await popup.getByRole('radio', { name: 'Provider' }).check();
    await popup.getByLabel('Service').selectOption(provider);
    await expect.poll(origins).toContain(`https://${host}/*`);
    await popup.getByLabel('API key').fill(`  ${STAND_IN_KEY} `);
    await popup.getByRole('combobox', { name: 'Model' }).selectOption(SEEING_MODEL);
    await button('Test connection').click();

    await expect.poll(shown).toContain(DEFAULT_REPLY);
    expect(await shown()).toContain('It will get the frame');
    expect(standIn.generations()).toMatchObject([
      { key: STAND_IN_KEY, model: SEEING_MODEL, image: expect.any(Buffer) },
    ]);
    expect(new Set(harness.server.requests.map((request) => request.host))).toEqual(new Set([host]));
  });

  it('sends nothing before access is allowed, and loses nothing when closed at once', async () => {
    const standIn = mountProvider(harness, 'openai');
    await popup.getByRole('radio', { name: 'Provider' }).check();
    await popup.getByLabel('API key').fill(STAND_IN_KEY);
    await popup.getByText('No model is chosen yet.').waitFor();
    await expectAccessible(popup, 'popup-no-model');
    await popup.getByLabel('Model', { exact: true }).pressSequentially(TEXT_MODEL);
    await reopen();
    await button('Remove').waitFor();
    // A slip of the hand, taken back, leaves the saved key as it was.
    for (const key of ['Space', 'x', 'Backspace']) await popup.getByLabel('API key').press(key);
    expect(await popup.getByLabel('Model', { exact: true }).inputValue()).toBe(TEXT_MODEL);
    expect(standIn.requests).toEqual([]);

    await harness.allowHost('https://api.openai.com/*');
    await button('Allow access').click();
    await button('Test connection').click();
    await expect.poll(shown).toContain('It reads text only');
    expect((await stored()).textOnlyModels).toEqual([`openai https://api.openai.com/v1 ${TEXT_MODEL}`]);
  });

  it('words failures, shows replies as text, and keeps the key out of the page, the log and shared storage', async () => {
    const standIn = mountProvider(harness, 'openai');
    await configureProvider(harness, { provider: 'openai' });
    await reopen();
    const log = [];
    popup.on('console', (message) => log.push(message.text()));
    await popup.getByRole('combobox', { name: 'Model' }).waitFor();
    for (const [script, words] of [
      [{ reply: '<img src=x> <b>Hello</b>' }, '<img src=x> <b>Hello</b>'],
      [{ fault: 'badKey' }, 'did not accept your API key'],
    ]) {
      standIn.script(script);
      await button('Test connection').click();
      await expect.poll(shown).toContain(words);
    }
    standIn.script({ fault: 'stall' });
    const everything = await popup.evaluate(async () => [
      document.documentElement.outerHTML,
      [...document.querySelectorAll('input')].map(({ value }) => value),
      await Promise.all(['local', 'sync', 'session'].map((area) => chrome.storage[area].get())),
      { ...localStorage },
    ]);
    expect(JSON.stringify([everything, log])).not.toContain(STAND_IN_KEY);

    await button('Test connection').click();
    await expect.poll(() => standIn.generations()).toHaveLength(1);
    await button('Stop the test').click();
    await expect.poll(() => standIn.generations()[0].abandoned).toBe(true);

    await button('Remove').click();
    await popup.getByPlaceholder('Paste your key').waitFor();
    await button('Test connection').click();
    await expect.poll(shown).toContain('No API key is saved');
  });

  it('sends a key neither through a redirect nor to a changed address, where it can be removed', async () => {
    const [first, second] = [await startProviderStandIn(), await startProviderStandIn({ key: null })];
    try {
      await configureProvider(harness, {
        provider: 'custom',
        address: `${first.origin.slice('http://'.length)}/V1/`,
      });
      await reopen();
      await popup.getByRole('combobox', { name: 'Model' }).waitFor();
      first.script({
        raw: ({ url }) => ({ status: 307, body: '', headers: { location: second.origin + url.pathname } }),
      });
      await button('Test connection').click();
      await expect.poll(shown).toContain('redirects elsewhere');
      expect([first.requests[0].key, second.requests]).toEqual([STAND_IN_KEY, []]);

      await popup.getByLabel('Address').fill(second.origin);
      await popup.getByRole('combobox', { name: 'Model' }).waitFor();
      await button('Test connection').click();
      await expect.poll(shown).toContain(DEFAULT_REPLY);
      expect(second.requests.map(({ key }) => key)).toEqual([null, null]);

      await popup.getByText(`A key for ${first.origin}/v1 is still stored.`).waitFor();
      await expectAccessible(popup, 'popup-old-key');
      await button('Remove').click();
      await button('Remove').waitFor({ state: 'detached' });
      expect(await popup.evaluate(EVERYTHING_STORED)).not.toContain(first.origin);
    } finally {
      await Promise.all([first.close(), second.close()]);
    }
  });
});
