// Time to the first token: from a click in the player, against the bare engine given the same prompt.
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'esbuild';
import type { Page } from 'playwright-core';
import { launchWithExtension, PROJECT_ROOT } from '../browser/launch';
import { startLoopbackServer } from '../browser/loopback-server';
import { waitForSidePanel } from '../browser/side-panel';
import { mountStandIn } from '../demo/stand-in';
import { DEFAULT_GAME_START } from '../demo/video-script';
import { openWatchTab } from '../demo/watch-tab';
import { mountHub, repositoryIn } from './hub-stand-in';
import { convertedFolderOf, realModels } from './real-models';

const VIDEO = 'xZLFVV2qxQQ';
/** Game seconds. The first warms both engines up and is not counted. */
const MOMENTS = [600, 700, 800, 900, 978, 1100, 1200, 1300, 1400, 1469];
/** By default Playwright polls at every frame, which takes processor time from the side being timed. */
const RARELY = { polling: 1000 };
const NOW = '(performance.timeOrigin + performance.now())';

/** Notes, for the latest request, its prompt and when each kind of message first came back. */
const WATCH_WORKER = `{
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message, ...rest) {
    if (message.type === 'write') {
      const request = (self.request = { prompt: message.prompt });
      this.addEventListener('message', ({ data }) => data.id === message.id && (request[data.type] ??= ${NOW}));
    }
    postMessage.call(this, message, ...rest);
  };
}`;

const timeBare = (page: Page, prompt: unknown): Promise<number> =>
  page.evaluate(`new Promise((resolve) => {
    const start = performance.now();
    self.worker ??= new Worker('/worker.js', { type: 'module', name: '${realModels.text}' });
    worker.onmessage = () => resolve(performance.now() - start);
    worker.postMessage(${JSON.stringify(prompt)});
  })`);

const server = await startLoopbackServer();
mountStandIn(server).defineVideo(VIDEO, {});
mountHub(server, repositoryIn(convertedFolderOf(realModels.text)));
const entryPoints = [join(import.meta.dirname, 'bare-engine.ts')];
const { outputFiles } = await build({ entryPoints, bundle: true, format: 'esm', write: false });
server.mount('bare.test', ({ url = '' }, response) => {
  if (!/\.(m?js|wasm)$/.test(url)) return response.end();
  response.setHeader('content-type', url.endsWith('.wasm') ? 'application/wasm' : 'text/javascript');
  const runtimeFile = join(PROJECT_ROOT, 'node_modules/onnxruntime-web/dist', basename(url));
  response.end(url === '/worker.js' ? outputFiles[0]!.text : readFileSync(runtimeFile));
});

const { context, extensionId } = await launchWithExtension({
  headless: true,
  args: server.browserFlags('*'),
});
try {
  context.setDefaultTimeout(400_000);
  const [bare, popup] = [await context.newPage(), await context.newPage()];
  await bare.goto('https://bare.test/');
  await popup.goto(`chrome-extension://${extensionId}/popup.html`);
  await popup.getByRole('radio', { name: 'On device' }).check();
  await popup.getByRole('listitem', { name: 'SmolLM2' }).getByRole('button', { name: 'Download' }).click();
  await popup.getByText('In use').waitFor();
  await popup.close();
  const panel = await waitForSidePanel(context);
  // With no graphics card, the spinner would be drawn by the processor that runs the model.
  await panel.emulateMedia({ reducedMotion: 'reduce' });
  await panel.evaluate(WATCH_WORKER);
  const tab = await openWatchTab(await context.newPage(), VIDEO);
  await tab.page.evaluate(`addEventListener('click', () => (self.clicked = ${NOW}), true)`);

  const rows: { extension: number; beforeEngine: number; bare: number }[] = [];
  for (const seconds of MOMENTS) {
    await panel.evaluate('self.request = null');
    await tab.seek(DEFAULT_GAME_START + seconds + 0.5);
    await tab.clickExplain();
    await panel.waitForFunction(() => Reflect.get(self, 'request')?.text, null, RARELY);
    await panel.getByRole('button', { name: 'Stop', exact: true }).click();
    await panel.waitForFunction(() => Reflect.get(self, 'request').done, null, RARELY);
    const clicked = await tab.page.evaluate<number>('clicked');
    const { prompt, started, text } = await panel.evaluate<{
      prompt: unknown;
      started: number;
      text: number;
    }>('request');
    rows.push({
      extension: text - clicked,
      beforeEngine: started - clicked,
      bare: await timeBare(bare, prompt),
    });
  }

  const counted = rows.slice(1);
  const mean = (key: keyof (typeof rows)[0]): number =>
    counted.reduce((sum, row) => sum + row[key], 0) / counted.length;
  for (const row of counted)
    console.log(`extension ${row.extension.toFixed(0)} ms, bare ${row.bare.toFixed(0)} ms`);
  console.log(`Mean: ${mean('extension').toFixed(0)} ms against ${mean('bare').toFixed(0)} ms`);
  console.log(`Ratio: ${(mean('extension') / mean('bare')).toFixed(3)}`);
  console.log(`From the click until the engine has the prompt: ${mean('beforeEngine').toFixed(0)} ms`);
} finally {
  await context.close();
  await server.close();
}
