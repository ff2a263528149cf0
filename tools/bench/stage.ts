import { setTimeout as sleep } from 'node:timers/promises';
import type { BrowserContext, Page } from 'playwright-core';
import { PNG } from 'pngjs';
import { formatClock } from '../../lib/match/clock';
import { launchWithExtension, type ExtensionBrowser } from '../browser/launch';
import { startLoopbackServer, type LoopbackServer } from '../browser/loopback-server';
import { waitForSidePanel } from '../browser/side-panel';
import { mountStandIn } from '../demo/stand-in';
import { DEFAULT_GAME_START } from '../demo/video-script';
import type { WatchTab } from '../demo/watch-tab';

/** FNC v IG, and FNC v SKT. */
export const VIDEOS = ['xZLFVV2qxQQ', '4bUZPrRXeZc'] as const;

/** One line of the report. */
export interface Result {
  measure: string;
  found: string;
  target: string;
  isMet: boolean;
}

export interface Stage extends ExtensionBrowser {
  server: LoopbackServer;
  stopWorkers(): Promise<void>;
  isWorkerRunning(): Promise<boolean>;
}

/** When a thing was in the document, and when the frame that shows it had been drawn. */
export interface Shown {
  inDocument: number;
  drawn: number;
}

/** Runs first in every page. Times are since the epoch, so that those of two pages compare. */
const STOPWATCH = `{
  const now = () => performance.timeOrigin + performance.now();
  window.stopwatch = { shown: {} };
  addEventListener('click', () => (stopwatch.clicked = now()), true);
  if (location.protocol === 'chrome-extension:')
    new MutationObserver(() => {
      const text = document.querySelector('[data-testid=card] [data-testid=clock]')?.textContent;
      if (!text || text === stopwatch.latest) return;
      stopwatch.latest = text;
      const inDocument = now();
      requestAnimationFrame(() => setTimeout(() => (stopwatch.shown = { [text]: { inDocument, drawn: now() } })));
    }).observe(document, { subtree: true, childList: true, characterData: true });
}`;

export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1]!;

export const videoTimeAt = (gameSeconds: number): number => DEFAULT_GAME_START + gameSeconds + 0.3;

export const clickTime = (page: Page): Promise<number> => page.evaluate('stopwatch.clicked');

/** Waits from outside, so as to take no time from the page. */
export async function shownIn(panel: Page, clock: string): Promise<Shown> {
  for (const deadline = Date.now() + 30_000; Date.now() < deadline; await sleep(50)) {
    const shown = await panel.evaluate<Shown | undefined>(`window.stopwatch?.shown['${clock}']`);
    if (shown) return shown;
  }
  throw new Error(`No card came for ${clock}. The panel says: ${await panel.locator('body').innerText()}`);
}

/** Clicks at a moment of the game, and gives the panel once it shows that card. */
export async function explainAt(context: BrowserContext, tab: WatchTab, gameSeconds: number): Promise<Page> {
  await tab.seek(videoTimeAt(gameSeconds));
  await tab.clickExplain();
  const panel = await waitForSidePanel(context);
  await shownIn(panel, formatClock(gameSeconds));
  return panel;
}

/** Runs `use` in a headless browser with the built extension, whose every request goes to a stand-in. */
export async function onStage(use: (stage: Stage) => Promise<void>): Promise<void> {
  const server = await startLoopbackServer();
  mountStandIn(server);
  const icon = PNG.sync.write(new PNG({ width: 64, height: 64 }));
  server.mount('ddragon.leagueoflegends.com', (_, response) =>
    response.writeHead(200, { 'content-type': 'image/png', 'access-control-allow-origin': '*' }).end(icon),
  );
  let browser: ExtensionBrowser | undefined;
  try {
    browser = await launchWithExtension({ headless: true, args: server.browserFlags('*') });
    const { context, devtools } = browser;
    await context.addInitScript(STOPWATCH);
    const workers = await context.newCDPSession(context.pages()[0]!);
    await workers.send('ServiceWorker.enable');
    const isWorkerRunning = async (): Promise<boolean> =>
      (await devtools.send('Target.getTargets')).targetInfos.some(({ type }) => type === 'service_worker');
    async function stopWorkers(): Promise<void> {
      for (; await isWorkerRunning(); await sleep(50)) await workers.send('ServiceWorker.stopAllWorkers');
    }
    await use({ ...browser, server, stopWorkers, isWorkerRunning });
  } finally {
    await browser?.context.close();
    await server.close();
  }
}
