import { afterEach, expect, test } from 'vitest';
import { openSidePanels } from '../../tools/browser/side-panel';
import { useHarness } from './harness';
import { askAt, expectText, GROUPS, videoTimeAt } from './panel-steps';

const harness = useHarness();
const SMALL = { height: 144 };

afterEach(async () => {
  const errors = [...harness.errors];
  await harness.reset();
  await harness.stopWorker();
  expect(errors).toEqual([]);
});

/** Changes the browser as the worker sees it, until the worker stops. */
async function inWorker(script) {
  const page = await harness.openExtensionPage('manifest.json');
  await page.evaluate(`chrome.runtime.sendMessage('wake').catch(() => {})`);
  await page.close();
  await harness.context.serviceWorkers()[0].evaluate(script);
}
const NO_API = 'chrome.sidePanel = browser.sidePanel = undefined';
const windowTypeOf = (panel) => panel.evaluate('chrome.windows.getCurrent().then(({ type }) => type)');

test('with no side panel API, the click is answered in a window that follows the video tabs', async () => {
  const other = await harness.openWatchPage(GROUPS, { time: 100, video: SMALL });
  await inWorker(NO_API);
  const { tab, panel } = await askAt(harness, '25:00');
  await expectText(panel, 'headline').toBe('Baron, then four for one');
  expect(await windowTypeOf(panel)).toBe('popup');

  await other.page.bringToFront();
  await panel.locator('.matchup').getByText('SKT').waitFor();
  await tab.page.bringToFront();
  await panel.getByRole('button', { name: /24:43/ }).click();
  await expect.poll(tab.currentTime).toBeLessThan(videoTimeAt('24:43'));
  await panel.getByText('Finding that moment').waitFor({ state: 'hidden' });
  expect(await other.currentTime()).toBe(100);

  await tab.seek(videoTimeAt('25:10'));
  await tab.clickExplain();
  await expectText(panel, 'clock').toBe('25:10');
  expect(openSidePanels(harness.context)).toEqual([panel]);
});

test('when the call succeeds and shows nothing a window answers, until a side panel does open', async () => {
  await inWorker('chrome.sidePanel.open = async () => {}');
  const { tab, panel } = await askAt(harness, '24:29');
  await expectText(panel, 'event').toContain('JackeyLove takes Baron');
  expect(await windowTypeOf(panel)).toBe('popup');

  await harness.stopWorker();
  await tab.seek(videoTimeAt('25:00'));
  await tab.clickExplain();
  await expect.poll(() => panel.isClosed()).toBe(true);
  const sidePanel = await harness.panel();
  await expectText(sidePanel, 'headline').toContain('four for one');
  expect(await windowTypeOf(sidePanel)).toBe('normal');
});

test('with no windows either, a tab answers and stays with the video', async () => {
  await inWorker(`${NO_API}; chrome.windows.create = () => Promise.reject(new Error('No windows'))`);
  const { tab, panel } = await askAt(harness, '25:00');
  await expectText(panel, 'headline').toContain('four for one');
  expect(await panel.evaluate('chrome.tabs.getCurrent()')).toMatchObject({ active: true });
  expect(await windowTypeOf(panel)).toBe('normal');

  await tab.page.bringToFront();
  await panel.bringToFront();
  await panel.getByRole('button', { name: /24:43/ }).click();
  await expect.poll(tab.currentTime).toBeLessThan(videoTimeAt('24:43'));
});

test("the popup's button falls back to a window too", async () => {
  const popup = await harness.openPopup();
  await popup.evaluate(NO_API);
  await popup.getByRole('button', { name: 'Open panel' }).click();
  expect(await windowTypeOf(await harness.panel())).toBe('popup');
});
