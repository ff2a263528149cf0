import { afterEach, expect, test } from 'vitest';
import { useHarness } from './harness';
import { probeTab } from './harness-probe';

const harness = useHarness();
const SMALL = { height: 144, picture: 'flat' } as const;

afterEach(async () => {
  const errors = [...harness.errors];
  await harness.reset();
  expect(errors).toEqual([]);
});

const buttonCount = (tab) => expect.poll(() => tab.page.locator('.sidecaster-button').count());

test.each(['modern', 'classic'])('sits in line with the other buttons of the %s player', async (layout) => {
  const tab = await harness.openWatchPage('first-video', { layout, video: SMALL });
  const ours = await tab.page.getByRole('button', { name: 'Explain this moment', exact: true }).boundingBox();
  const next = await tab.page.locator('.ytp-speed-button').boundingBox();
  expect(ours).toEqual({ ...next, x: next.x - next.width });

  await tab.button.hover();
  const tooltip = await tab.button.evaluate((button) => getComputedStyle(button, '::after').content);
  expect(tooltip).toBe('"Explain this moment"');
});

test('after in-page navigation there is one button, bound to the current video', async () => {
  const tab = await harness.openWatchPage(null);
  const probe = await probeTab(harness, tab);
  expect(await probe.look()).toEqual({ status: 'no-video' });
  await buttonCount(tab).toBe(0);

  for (const [videoId, time] of Object.entries({ 'first-video': 40, 'other-video': 70 })) {
    harness.defineVideo(videoId, SMALL);
    await tab.navigate(videoId, { time });
    await buttonCount(tab).toBe(1);
    expect(await probe.look()).toMatchObject({ status: 'watching', videoId, time });
  }
});

test('the button follows controls that come late, with no event, in a tab behind', async () => {
  const tab = await harness.openWatchPage('first-video', { controls: 'late', video: SMALL });
  const probe = await probeTab(harness, tab);
  await expect.poll(async () => (await probe.look()).status).toBe('watching');
  await probe.page.bringToFront();
  await buttonCount(tab).toBe(0);

  await tab.buildControls();
  await tab.page.bringToFront();
  await buttonCount(tab).toBe(1);

  // YouTube also rebuilds its controls.
  await tab.buildControls();
  await buttonCount(tab).toBe(1);
});

test('after an update the one button asks for a refresh, and then works', async () => {
  const tab = await harness.openWatchPage('first-video', { video: SMALL });
  await buttonCount(tab).toBe(1);
  await harness.reloadExtension();
  expect(await (await probeTab(harness, tab)).look()).toEqual({ status: 'unreachable' });

  await tab.navigate('first-video', { time: 20 });
  await tab.clickExplain();
  expect(await tab.button.getAttribute('aria-label')).toMatch(/Refresh this page/);
  await buttonCount(tab).toBe(1);

  await tab.page.reload();
  await tab.clickExplain();
  expect((await harness.panel()).url()).toContain('sidepanel.html');
});

test('100 navigations add no listener, observer, timer or request, and wake nothing', async () => {
  const tab = await harness.openWatchPage('first-video', { video: SMALL });
  await buttonCount(tab).toBe(1);
  await harness.stopWorker();

  const session = await harness.context.newCDPSession(tab.page);
  const worlds = [];
  session.on('Runtime.executionContextCreated', ({ context }) => worlds.push(context));
  await session.send('Runtime.enable');
  const contextId = worlds.find(({ origin }) => origin.includes(harness.extensionId)).id;
  const inContentScript = async (expression) =>
    (await session.send('Runtime.evaluate', { contextId, expression, returnByValue: true })).result.value;
  await inContentScript(`
    globalThis.calls = [];
    const spy = (holder, name) => {
      const real = holder[name];
      holder[name] = function (...args) { calls.push(name); return real.apply(this, args); };
    };
    for (const name of ['setTimeout', 'setInterval', 'requestAnimationFrame', 'fetch']) spy(globalThis, name);
    spy(EventTarget.prototype, 'addEventListener');
    spy(MutationObserver.prototype, 'observe');
    spy(CanvasRenderingContext2D.prototype, 'drawImage');`);

  async function browse(visits) {
    await tab.page.evaluate(async (count) => {
      for (let visit = 0; visit < count; visit++) {
        await window.standIn.navigate(visit % 2 ? `/watch?v=first-video&t=${visit}` : '/');
        if (visit % 3 === 0) window.standIn.buildControls();
      }
    }, visits);
    await buttonCount(tab).toBe(1);
  }
  async function listenerCount() {
    await session.send('HeapProfiler.collectGarbage');
    return (await session.send('Memory.getDOMCounters')).jsEventListeners;
  }

  await browse(2);
  const before = await listenerCount();
  await browse(100);
  // The page's own encoder holds a few for a moment. One leaked by each navigation would make 100.
  await expect.poll(listenerCount).toBeLessThan(before + 10);
  expect(await inContentScript('calls')).toEqual([]);
  expect(await harness.isWorkerRunning()).toBe(false);
  const isThePagesOwn = ({ host, path }) => host === 'www.youtube.com' && /^\/(watch|stand-in)/.test(path);
  expect(harness.server.requests.filter((request) => !isThePagesOwn(request))).toEqual([]);
});
