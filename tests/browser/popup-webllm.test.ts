import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { EXTENSION_DIR } from '../../tools/browser/launch';
import { useHarness } from './harness';

describe('on-device models with software WebGPU', () => {
  const harness = useHarness({ args: ['--enable-unsafe-webgpu'] });

  it('states the size of the download and starts none', async () => {
    const popup = await harness.openPopup();
    await popup.getByRole('radio', { name: 'On device' }).check();
    await popup.getByRole('radio', { name: 'Qwen3.5 2B' }).check();
    expect(await popup.getByRole('status').innerText()).toMatch(/downloads about 1\.1 GB.*32-bit build/);
    expect(harness.server.requests).toEqual([]);
  });

  it('runs the real WebLLM up to its model library, and keeps no spoilt file', async () => {
    const page = await harness.openExtensionPage('manifest.json');
    const file = readdirSync(join(EXTENSION_DIR, 'assets')).find((name) => name.startsWith('webllm-worker'));
    const load = () =>
      page.evaluate((url) => {
        const worker = new Worker(url, { type: 'module' });
        const prompt = { system: '', user: '' };
        worker.postMessage({ type: 'write', id: 1, buildId: 'Qwen3.5-2B-q4f32_1-MLC', prompt, frame: null });
        return new Promise((resolve, reject) => {
          worker.onmessage = ({ data }) => data.type === 'failed' && resolve(data);
          worker.onerror = ({ message }) => reject(new Error(message));
        }).finally(() => worker.terminate());
      }, `/assets/${file}`);
    const serve = (host: string, body: string) =>
      harness.server.mount(host, (_, response) =>
        response.writeHead(200, { 'access-control-allow-origin': '*' }).end(body),
      );

    expect(await load()).toMatchObject({ code: 'downloadFailed' });

    serve('huggingface.co', '<html>Sign in to this network</html>');
    expect(await load()).toMatchObject({
      code: 'downloadFailed',
      detail: expect.stringContaining('SyntaxError'),
    });

    serve('huggingface.co', '{}');
    serve('raw.githubusercontent.com', 'not WebAssembly');
    expect(await load()).toMatchObject({
      code: 'downloadFailed',
      detail: expect.stringContaining('CompileError'),
    });
    expect(harness.server.requests.map(({ path }) => path)).toContainEqual(
      expect.stringMatching(/Qwen3\.5-2B-q4f32_1.*\.wasm$/),
    );
    expect(await page.evaluate(async () => (await (await caches.open('webllm/wasm')).keys()).length)).toBe(0);
  });
});
