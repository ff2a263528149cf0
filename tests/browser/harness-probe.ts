import { build } from 'esbuild';
import type { Page } from 'playwright-core';
import { vi } from 'vitest';
import type * as Messaging from '../../lib/messaging';
import { PROJECT_ROOT } from '../../tools/browser/launch';
import type { Harness, WatchTab } from './harness';

declare const messaging: typeof Messaging;

/** A page of the extension with no code of its own. */
const BARE_PANEL = 'manifest.json?panel';

let bundle;

async function addMessaging(page: Page) {
  bundle ??= await build({
    entryPoints: ['lib/messaging/index.ts'],
    absWorkingDir: PROJECT_ROOT,
    bundle: true,
    globalName: 'globalThis.messaging',
    tsconfigRaw: {},
    write: false,
  });
  await page.evaluate(bundle.outputFiles[0].text);
}

/** Talks to a tab through `lib/messaging`, as the panel does. The tab must be in the first window. */
export async function probeTab(harness: Harness, tab: WatchTab) {
  const page = await harness.openExtensionPage('manifest.json');
  await addMessaging(page);
  await tab.page.bringToFront();
  const tabId = await page.evaluate(
    () => new Promise<number>((resolve) => messaging.watchActiveTab(resolve, new AbortController().signal)),
  );
  return {
    page,
    tabId,
    look: (wanted = { frame: true, strip: true }) =>
      page.evaluate((ask) => messaging.lookAt(ask.tabId, ask.wanted), { tabId, wanted }),
    seek: (videoId: string, time: number) =>
      page.evaluate((ask) => messaging.seekTab(ask.tabId, ask.videoId, ask.time), { tabId, videoId, time }),
  };
}

/** Empties the side panel, so that a test can receive its requests. */
export async function useBarePanel(harness: Harness) {
  const page = await harness.openExtensionPage('manifest.json');
  await page.evaluate(`chrome.sidePanel.setOptions({ path: '${BARE_PANEL}' })`);
  await page.close();
}

export const barePanels = (harness: Harness) =>
  harness.context.pages().filter((page) => page.url().endsWith(BARE_PANEL));

/** Waits for the `nth` bare panel to open, and records what `lib/messaging` tells it. */
export async function listenInPanel(harness: Harness, nth = 0) {
  const page = await vi.waitUntil(() => barePanels(harness)[nth], 30_000);
  await page.waitForLoadState();
  await addMessaging(page);
  const heard = await page.evaluateHandle(() => {
    const { signal } = new AbortController();
    const log = { requests: [] as Messaging.ExplainRequest[], activeTabs: [] as number[] };
    messaging.onExplainRequest((request) => log.requests.push(request), signal);
    messaging.watchActiveTab((tabId) => log.activeTabs.push(tabId), signal);
    return log;
  });
  return {
    page,
    requests: () => heard.evaluate((log) => log.requests),
    activeTabs: () => heard.evaluate((log) => log.activeTabs),
  };
}
