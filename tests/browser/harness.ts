import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { afterAll, beforeAll, vi } from 'vitest';
import { EXTENSION_DIR, launchWithExtension, type LaunchOptions } from '../../tools/browser/launch';
import { startLoopbackServer } from '../../tools/browser/loopback-server';
import { closeSidePanel, openSidePanels, waitForSidePanel } from '../../tools/browser/side-panel';
import type { PageOptions } from '../../tools/demo/page-api';
import { mountStandIn } from '../../tools/demo/stand-in';
import type { VideoOptions } from '../../tools/demo/video-script';
import { openWatchTab } from '../../tools/demo/watch-tab';
import { startDisplay } from './harness-display';
import { collectErrors } from './harness-errors';
import { LEAN_FLAGS } from './harness-flags';

export { DEFAULT_GAME_START } from '../../tools/demo/video-script';
export type { WatchTab } from '../../tools/demo/watch-tab';
export { describeHeaded } from './harness-display';

export interface HarnessOptions extends Pick<LaunchOptions, 'extensionDir' | 'keepWelcome'> {
  devicePixelRatio?: number;
  colorScheme?: 'light' | 'dark';
  /** More browser flags. */
  args?: string[];
  /** In a real window under Xvfb, for `pressShortcut` and `xdotool`. Use it inside `describeHeaded`. */
  headed?: boolean;
}

export type Harness = Awaited<ReturnType<typeof startHarness>>;

/** A browser with the built extension, whose every request goes to a loopback server. */
export async function startHarness(options: HarnessOptions = {}) {
  const { devicePixelRatio = 1, colorScheme = 'light', args = [], headed, ...launch } = options;
  const server = await startLoopbackServer();
  const standIn = mountStandIn(server);
  const display = headed ? await startDisplay() : undefined;
  const closeServers = () => Promise.all([server.close(), display?.close()]);

  const { context, devtools, extensionId, reloadExtension } = await launchWithExtension({
    ...launch,
    headless: !headed,
    display: display?.name,
    colorScheme,
    args: [
      ...server.browserFlags('*'),
      `--force-device-scale-factor=${devicePixelRatio}`,
      ...LEAN_FLAGS,
      ...args,
    ],
  }).catch(async (error) => {
    await closeServers();
    throw error;
  });
  const firstPage = context.pages()[0] ?? (await context.newPage());
  const origin = `chrome-extension://${extensionId}`;
  const workers = await context.newCDPSession(firstPage);
  await workers.send('ServiceWorker.enable');

  const errors = collectErrors(context);
  workers.on('ServiceWorker.workerErrorReported', ({ errorMessage }) =>
    errors.push(`service worker: ${errorMessage.errorMessage}`),
  );

  async function openPage(url: string) {
    const page = await context.newPage();
    await page.goto(url);
    return page;
  }

  let bare: Page | undefined;
  async function barePage() {
    if (!bare || bare.isClosed()) bare = await openPage(`${origin}/manifest.json`);
    return bare;
  }

  async function isWorkerRunning() {
    const { targetInfos } = await devtools.send('Target.getTargets');
    return targetInfos.some(({ type, url }) => type === 'service_worker' && url.startsWith(origin));
  }

  async function closePanel() {
    for (const panel of openSidePanels(context)) await closeSidePanel(panel);
  }

  function xdotool(...command: string[]) {
    if (!display) throw new Error('Real key presses need a harness started with `headed: true`.');
    return display.xdotool(...command);
  }

  return {
    context,
    extensionId,
    /** `server.mount(host, handler)` stands in for a site; `server.requests` lists what was asked. */
    server,
    /** Uncaught errors so far, from pages, content scripts, the panel and the service worker. */
    errors,
    reloadExtension,
    isWorkerRunning,
    closePanel,
    xdotool,

    /** Sets what a video id plays from now on. */
    defineVideo: standIn.defineVideo,

    /** A new tab on a video, paused, or with null on the home page. `time` is video time. */
    async openWatchPage(videoId: string | null, page: PageOptions & { video?: VideoOptions } = {}) {
      if (videoId) standIn.defineVideo(videoId, page.video ?? {});
      return openWatchTab(await context.newPage(), videoId, page);
    },

    /** The real side panel, once a click or the shortcut has opened it. */
    panel: () => waitForSidePanel(context),
    isPanelOpen: () => openSidePanels(context).length > 0,

    /** Opens the side panel with no request waiting, as the browser's own menu does. */
    async openPanel() {
      const opener = await openPage(`${origin}/manifest.json`);
      await opener.evaluate(
        'chrome.windows.getCurrent().then(({ id }) => chrome.sidePanel.open({ windowId: id }))',
      );
      await opener.close();
      return waitForSidePanel(context);
    },

    /** The popup's page, in a tab. */
    openPopup: () => openPage(`${origin}/popup.html`),

    /** Any file of the extension in a tab. `manifest.json` gives a page with `chrome.*` and no code of ours. */
    openExtensionPage: (path: string) => openPage(`${origin}/${path}`),

    /** A tab with `chrome.*` and no code of ours. It outlives `reset`, and comes to the front only when first asked for. */
    barePage,

    /** Answers the permission prompt in advance, so that `permissions.request` grants this match pattern. */
    async allowHost(pattern: string) {
      const settings = await openPage('chrome://extensions');
      await settings.evaluate(
        `chrome.developerPrivate.addHostPermission('${extensionId}', ${JSON.stringify(pattern)})`,
      );
      await settings.close();
    },

    /** Evaluates an expression in a tab's real content script. */
    async inContentScript(page: Page, expression: string) {
      const session = await context.newCDPSession(page);
      let contextId: number | undefined;
      session.on('Runtime.executionContextCreated', ({ context: world }) => {
        if (world.origin === origin) contextId = world.id;
      });
      await session.send('Runtime.enable');
      if (!contextId) throw new Error('That page has no content script.');
      const { result, exceptionDetails } = await session.send('Runtime.evaluate', {
        contextId,
        expression,
        awaitPromise: true,
        returnByValue: true,
      });
      await session.detach();
      if (exceptionDetails) throw new Error(result.description);
      return result.value;
    },

    async stopWorker() {
      await vi.waitUntil(async () => {
        await workers.send('ServiceWorker.stopAllWorkers');
        return !(await isWorkerRunning());
      }, 30_000);
    },

    /** Presses the manifest's shortcut on the X keyboard, with `page` in front. */
    async pressShortcut(page: Page) {
      const manifest = JSON.parse(readFileSync(join(EXTENSION_DIR, 'manifest.json'), 'utf8'));
      await page.bringToFront();
      // With no window manager, keys go to the window under the pointer.
      await xdotool(
        'mousemove',
        '20',
        '400',
        'key',
        manifest.commands.explain.suggested_key.default.toLowerCase(),
      );
    },

    /** Closes the panel and the tabs, and forgets the errors and requests. Storage stays. */
    async reset() {
      await closePanel();
      for (const page of context.pages()) if (page !== firstPage && page !== bare) await page.close();
      errors.length = server.requests.length = 0;
    },

    async close() {
      await context.close();
      await closeServers();
    },
  };
}

/** One harness for the enclosing suite. Its members exist once the tests run. */
export function useHarness(options?: HarnessOptions) {
  const harness = {} as Harness;
  beforeAll(async () => void Object.assign(harness, await startHarness(options)));
  afterAll(() => harness.close?.());
  return harness;
}
