import { beforeAll, expect, test } from 'vitest';
import { STAND_IN_KEY, SEEING_MODEL } from '../stand-ins/provider';
import { configureProvider, mountProvider, SECOND } from '../stand-ins/provider-setup';
import { describeHeaded, useHarness } from './harness';
import { EVERYTHING_STORED } from './key-search';
import { expectText, FINAL, textOf, videoTimeAt } from './panel-steps';

// One visit, in order, in a real window for the sake of the shortcut.
describeHeaded('a video in fullscreen', () => {
  const harness = useHarness({ headed: true });
  let tab, caption;
  const expectCaption = () => expect.poll(async () => (await caption.allInnerTexts()).join());
  const isFullscreen = () => tab.page.evaluate(() => document.fullscreenElement !== null);
  const sidePanels = async () =>
    (await harness.panel()).evaluate(`chrome.runtime.getContexts({ contextTypes: ['SIDE_PANEL'] })`);
  async function toggleFullscreen() {
    const changed = await tab.page.evaluateHandle(() => [
      new Promise((done) => (document.onfullscreenchange = () => done(null))),
    ]);
    await tab.page.getByRole('button', { name: 'Full screen' }).click();
    await changed.evaluate(([change]) => change);
  }
  beforeAll(async () => {
    tab = await harness.openWatchPage(FINAL, { time: videoTimeAt('25:00') });
    caption = tab.page.locator('.sidecaster-caption');
  });

  test('gets the commentary as a caption, from one click with the panel closed', async () => {
    await toggleFullscreen();
    await tab.clickExplain();
    await expectCaption().toContain('25:00 · Baron, then four for one');
    expect(await caption.locator('p').innerText()).toBe(await textOf(await harness.panel(), 'commentary'));
    expect(await isFullscreen()).toBe(true);
    expect(await sidePanels()).toEqual([]);
  });

  test('gets it from the shortcut too, with no side panel to shrink the video', async () => {
    // A page that Playwright drives goes fullscreen within its tab only.
    await (
      await harness.panel()
    ).evaluate(`chrome.windows.update(chrome.windows.WINDOW_ID_CURRENT, { state: 'fullscreen' })`);
    await tab.seek(videoTimeAt('25:01'));
    await harness.pressShortcut(tab.page);
    await expectCaption().toContain('25:01');
    expect(await sidePanels()).toEqual([]);
    await tab.seek(videoTimeAt('25:00'));
  });

  test('loses it when it is dismissed, and after a seek back but not a seek on', async () => {
    await caption.getByRole('button', { name: 'Dismiss the caption' }).press('Enter');
    await expectCaption().toBe('');
    await tab.clickExplain();
    await expectCaption().toContain('25:00');
    await tab.seek(videoTimeAt('25:03'));
    expect(await caption.count()).toBe(1);
    await tab.seek(videoTimeAt('24:50'));
    expect(await caption.count()).toBe(0);
  });

  test('is told why there is no commentary, in a caption that goes away by itself', async () => {
    await tab.startAdvert();
    await tab.clickExplain();
    await expectCaption().toContain('An advert is playing');
    await expectCaption().toBe('');
    await tab.endAdvert();

    harness.defineVideo('notIndexed0', { height: 144, title: 'TES vs JDG' });
    await tab.navigate('notIndexed0');
    await tab.clickExplain();
    await expectCaption().toContain('Which game is this?');
  });

  test('has no caption, and leaves no tab behind, once it has left fullscreen', async () => {
    const hidden = await harness.panel();
    await toggleFullscreen();
    expect(await caption.count()).toBe(0);
    await expect.poll(() => hidden.isClosed()).toBe(true);
  });

  test('then has the shortcut open the panel with its answer, even with no button in the player', async () => {
    await tab.navigate(FINAL, { time: videoTimeAt('24:29') });
    await tab.page.locator('.ytp-chrome-bottom').evaluate((controls) => controls.remove());
    await harness.pressShortcut(tab.page);
    await expectText(await harness.panel(), 'event').toBe("24:29 IG's JackeyLove takes Baron");
    expect([await caption.count(), await tab.button.count()]).toEqual([0, 0]);
    await tab.buildControls();
  });

  test("shows a model's take, signed and with no markup, and its content script cannot read the key", async () => {
    const reply = `Look: <img src=x> stays text. ${SECOND}`;
    mountProvider(harness, 'openai', { reply });
    await configureProvider(harness, { provider: 'openai' });
    await tab.page.bringToFront();
    await toggleFullscreen();
    await tab.clickExplain();
    await expectCaption().toContain(`${SEEING_MODEL}: ${SECOND}`);
    expect(await caption.locator('img').count()).toBe(0);

    expect(await (await harness.panel()).evaluate(EVERYTHING_STORED)).toContain(STAND_IN_KEY);
    const readable = await harness.inContentScript(tab.page, EVERYTHING_STORED);
    expect(readable).toContain(SEEING_MODEL);
    expect(readable).not.toContain(STAND_IN_KEY);
    expect(harness.errors).toEqual([]);
  });
});
