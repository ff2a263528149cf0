import { vi } from 'vitest';
import { findFirefox, launchFirefox } from '../../tools/browser/firefox';
import { startLoopbackServer } from '../../tools/browser/loopback-server';
import { STAND_IN_HOST, watchPath } from '../../tools/demo/page-api';
import { mountStandIn } from '../../tools/demo/stand-in';
import { describeWith } from '../shared-data';
import { hasDisplayTools, startDisplay } from './harness-display';
import { manifestIn } from './packages';

export const describeFirefox = (name: string, suite: () => void) =>
  describeWith('Firefox, Xvfb and xdotool', findFirefox() !== null && hasDisplayTools(), name, suite);

/** Puppeteer sees neither a sidebar nor a content script, so these are reached from the browser's own window. */
const evaluateIn = (frame: string, scope: string, expression: string) => {
  const reply = JSON.stringify(crypto.randomUUID());
  const script = `(async () => Cu.evalInSandbox(${JSON.stringify(`(async () => JSON.stringify((await (${expression})) ?? null))()`)}, ${scope}))()
    .then((json) => sendAsyncMessage(${reply}, { json }), (error) => sendAsyncMessage(${reply}, { error: String(error) }))`;
  return `new Promise((resolve, reject) => {
    const { messageManager } = ${frame};
    messageManager.addMessageListener(${reply}, ({ data }) => data.error ? reject(new Error(data.error)) : resolve(JSON.parse(data.json)));
    messageManager.loadFrameScript(${JSON.stringify(`data:,${encodeURIComponent(script)}`)}, false);
    setTimeout(() => reject(new Error('The page did not answer.')), 20000);
  })`;
};

/** A real Firefox window with an unpacked extension, whose every request goes to a loopback server. */
export async function startFirefox(extensionDir: string) {
  const [server, display] = await Promise.all([startLoopbackServer(), startDisplay()]);
  const closeServers = () => Promise.all([server.close(), display.close()]);
  mountStandIn(server);
  const { browser, inChrome } = await launchFirefox({
    display: display.name,
    // Grants what the extension asks for, as no one is here to answer the prompt.
    prefs: { ...server.firefoxPrefs(), 'extensions.webextOptionalPermissionPrompts': false },
  }).catch(async (error) => {
    await closeServers();
    throw error;
  });
  const id = await browser.installExtension(extensionDir);
  const views = `[...WebExtensionPolicy.getByID('${id}').extension.views].filter((view) => view.uri)`;

  /** The extension's open pages, as "tab /welcome.html" or "sidebar /sidepanel.html". */
  const pages = async () =>
    (await inChrome(`${views}.map((view) => view.viewType + ' ' + view.uri.filePath)`)) as string[];

  function page(name: string) {
    const frame = `${views}.find((view) => view.viewType + ' ' + view.uri.filePath === '${name}').xulBrowser`;
    const scope = 'Cu.Sandbox(content, { sandboxPrototype: content, wantXrays: false })';
    const evaluate = async (expression: string) => {
      await vi.waitUntil(async () => (await pages()).includes(name), 30_000);
      return inChrome(evaluateIn(frame, scope, expression));
    };
    return {
      evaluate,
      /** With the real pointer, since only that counts as the gesture that a permission needs. */
      async click(selector: string) {
        const centre = `[...document.querySelectorAll(${JSON.stringify(selector)})]
          .map((element) => element.getBoundingClientRect())
          .map((box) => [mozInnerScreenX + box.x + box.width / 2, mozInnerScreenY + box.y + box.height / 2])[0]`;
        const point = (await vi.waitUntil(() => evaluate(centre), 30_000)) as number[];
        await display.xdotool('mousemove', ...point.map((at) => at.toFixed()), 'click', '1');
      },
      textOf: (testId: string) =>
        evaluate(`document.querySelector('[data-testid=${testId}]')?.innerText ?? ''`),
    };
  }

  return {
    server,
    display,
    inChrome,
    pages,
    page,
    async pressShortcut() {
      const keys = manifestIn(extensionDir).commands.explain.suggested_key.default.toLowerCase();
      // There is no window manager to give the focus back.
      await display.xdotool('search', '--onlyvisible', '--name', 'Sidecaster demo', 'windowfocus', '--sync');
      await vi.waitUntil(() => inChrome('Services.focus.activeWindow === window'), 30_000);
      await display.xdotool('key', keys);
    },
    reload: () => inChrome(`AddonManager.getAddonByID('${id}').then((addon) => addon.reload())`),

    /** Evaluates in the real content script of the tab in front. */
    inContentScript: (expression: string) =>
      inChrome(
        evaluateIn(
          'gBrowser.selectedBrowser',
          `ChromeUtils.importESModule('resource://gre/modules/ExtensionContent.sys.mjs').ExtensionContent.getContextByExtensionId('${id}', content).sandbox`,
          expression,
        ),
      ),

    async openWatchPage(videoId: string, time: number) {
      const tab = await browser.newPage();
      await tab.goto(`https://${STAND_IN_HOST}${watchPath(videoId, { time })}`);
      await tab.evaluate('window.standIn.ready');
      await tab.waitForSelector('.sidecaster-button');
      return tab;
    },

    async close() {
      await browser.close();
      await closeServers();
    },
  };
}
