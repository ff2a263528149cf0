import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, expect, onTestFinished, test } from 'vitest';
import { EXTENSION_DIR } from '../../tools/browser/launch';
import { useHarness } from './harness';

const harness = useHarness({ colorScheme: 'dark' });
afterEach(() => harness.reset());

test('the panel reaches mounted hosts, and nothing else', async () => {
  harness.server.mount('api.example.com', (_, response) =>
    response.writeHead(200, { 'access-control-allow-origin': '*' }).end('mounted'),
  );
  const panel = await harness.openPanel();
  const get = (url) => panel.evaluate((from) => fetch(from).then((reply) => reply.text(), String), url);

  expect(await get('https://api.example.com/models?all')).toBe('mounted');
  expect(await get('https://forgotten.example.com/')).toContain('Failed to fetch');
  expect(harness.server.requests).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ host: 'api.example.com', method: 'GET', path: '/models?all' }),
      expect.objectContaining({ host: 'forgotten.example.com' }),
    ]),
  );
  expect(await panel.evaluate(() => matchMedia('(prefers-color-scheme: dark)').matches)).toBe(true);
});

test('an allowed host is granted without a prompt', async () => {
  await harness.allowHost('https://api.example.com/*');
  const page = await harness.openExtensionPage('manifest.json');
  expect(await page.evaluate(`chrome.permissions.request({ origins: ['https://api.example.com/*'] })`)).toBe(
    true,
  );
});

test('uncaught errors are collected from a page, the panel and a restarted worker', async () => {
  const tab = await harness.openWatchPage('no-game-000');
  await harness.stopWorker();
  await tab.clickExplain();
  const places = {
    page: tab.page,
    panel: await harness.panel(),
    worker: harness.context.serviceWorkers()[0],
  };
  for (const [name, place] of Object.entries(places)) {
    await place.evaluate(`void setTimeout(() => { throw new Error('thrown in the ${name}'); })`);
    await expect.poll(() => harness.errors.join()).toContain(`thrown in the ${name}`);
    await place.evaluate(`void setTimeout(() => Promise.reject(new Error('rejected in the ${name}')))`);
    await expect.poll(() => harness.errors.join()).toContain(`rejected in the ${name}`);
  }
});

test('code that fails to load is an error in an open panel, but not when its closing cut the load short', async () => {
  const panel = await harness.openPanel();
  const chunk = readdirSync(join(EXTENSION_DIR, 'chunks')).find((name) => name.startsWith('time-links'));
  await panel.evaluate(
    `void (async () => { for (let n = 0; ; n++) await import('/chunks/${chunk}?' + n); })()`,
  );
  await harness.closePanel();
  expect(harness.errors).toEqual([]);

  await (await harness.openPanel()).evaluate(`void import('/chunks/missing.js')`);
  await expect.poll(() => harness.errors.join()).toContain('missing.js');
});

test('the stand-in plays and seeks a given MP4 file', async () => {
  const tab = await harness.openWatchPage('encoded', { video: { height: 144, tainted: true } });
  const mp4 = await tab.page.evaluate(async () => [
    ...new Uint8Array(await (await fetch('/stand-in/media/encoded')).arrayBuffer()),
  ]);
  const folder = mkdtempSync(join(tmpdir(), 'sidecaster-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'clip.mp4'), Buffer.from(mp4));

  harness.defineVideo('from-a-file', { file: join(folder, 'clip.mp4') });
  await tab.navigate('from-a-file', { time: 1000 });
  await tab.play();
  await expect.poll(tab.currentTime).toBeGreaterThan(1000);
  expect(await tab.page.locator('video').evaluate((video) => video.videoHeight)).toBe(144);
});
