import { afterEach, beforeAll, describe, expect, test } from 'vitest';
import { closeSidePanel } from '../../tools/browser/side-panel';
import { openWatchTab } from '../../tools/demo/watch-tab';
import { describeHeaded, useHarness } from './harness';
import { barePanels, listenInPanel, probeTab, useBarePanel } from './harness-probe';

const SMALL = { height: 144 };

function useBareHarness(options) {
  const harness = useHarness(options);
  beforeAll(() => useBarePanel(harness));
  afterEach(async () => {
    const errors = [...harness.errors];
    for (const panel of barePanels(harness)) await closeSidePanel(panel);
    await harness.reset();
    expect(errors).toEqual([]);
  });
  return harness;
}

const timesHeardBy = (panel) =>
  expect.poll(async () => (await panel.requests()).map(({ view }) => view.time));

describe('the button', () => {
  const harness = useBareHarness();

  test('each click is heard once, whether the panel was shut or open and the worker asleep', async () => {
    const tab = await harness.openWatchPage('first-video', { time: 10, video: SMALL });
    await harness.stopWorker();
    await tab.clickExplain();
    const panel = await listenInPanel(harness);
    await timesHeardBy(panel).toEqual([10]);
    expect((await panel.requests())[0]).toMatchObject({
      tabId: (await panel.activeTabs())[0],
      view: { videoId: 'first-video', frame: expect.any(String), strip: { frameHeight: 144 } },
    });

    await tab.seek(20);
    await harness.stopWorker();
    await tab.clickExplain();
    await timesHeardBy(panel).toEqual([10, 20]);

    await panel.page.reload();
    const reopened = await listenInPanel(harness);
    await tab.seek(30);
    await tab.button.press('Enter');
    await timesHeardBy(reopened).toEqual([30]);
  });

  test("a click made by the page's own script is ignored", async () => {
    const tab = await harness.openWatchPage('first-video', { time: 10, video: SMALL });
    await tab.clickExplain();
    const panel = await listenInPanel(harness);
    await tab.seek(20);
    await tab.button.evaluate((button) => button.click());
    await tab.seek(30);
    await tab.clickExplain();
    await timesHeardBy(panel).toEqual([10, 30]);
  });

  test('a panel hears of the clicks and tabs of its own window only', async () => {
    const tab = await harness.openWatchPage('first-video', { time: 10, video: SMALL });
    const probe = await probeTab(harness, tab);
    await tab.clickExplain();
    const panel = await listenInPanel(harness);

    const [otherPage] = await Promise.all([
      harness.context.waitForEvent('page'),
      probe.page.evaluate(`chrome.windows.create({ url: 'about:blank' })`),
    ]);
    await (await openWatchTab(otherPage, 'first-video', { time: 20 })).clickExplain();
    await timesHeardBy(await listenInPanel(harness, 1)).toEqual([20]);

    await probe.page.bringToFront();
    const probeTabId = await probe.page.evaluate('chrome.tabs.getCurrent().then(({ id }) => id)');
    await expect.poll(panel.activeTabs).toEqual([probe.tabId, probeTabId]);
    await timesHeardBy(panel).toEqual([10]);
  });
});

describeHeaded('the shortcut', () => {
  const harness = useBareHarness({ headed: true });

  test('its letter is only text in a field, and the whole chord asks', async () => {
    const tab = await harness.openWatchPage('first-video', { time: 10, video: SMALL });
    await tab.button.waitFor();
    await tab.page.evaluate(() => {
      const editable = Object.assign(document.createElement('div'), {
        contentEditable: 'true',
        id: 'comment',
      });
      const host = document.createElement('div');
      host
        .attachShadow({ mode: 'open' })
        .append(Object.assign(document.createElement('input'), { id: 'search' }));
      document.body.prepend(editable, host);
    });
    await harness.stopWorker();

    for (const field of [tab.page.locator('#comment'), tab.page.locator('#search')]) {
      await field.click();
      await harness.xdotool('mousemove', '20', '400', 'type', 'eE');
      await expect.poll(() => field.evaluate((typed) => typed.value ?? typed.textContent)).toBe('eE');
    }
    expect(await harness.isWorkerRunning()).toBe(false);
    expect(barePanels(harness)).toEqual([]);

    await harness.pressShortcut(tab.page);
    const panel = await listenInPanel(harness);
    await expect.poll(panel.requests).toMatchObject([{ view: { time: 10, frame: expect.any(String) } }]);
  });

  test('on a page with no content script it still opens the panel', async () => {
    await harness.pressShortcut(await harness.context.newPage());
    const panel = await listenInPanel(harness);
    await expect.poll(panel.requests).toMatchObject([{ view: { status: 'unreachable' } }]);
  });
});
