import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { EXTENSION_DIR } from '../../tools/browser/launch';
import { HUB_HOST } from '../../tools/models/hub-stand-in';
import { startDownload } from '../stand-ins/local-setup';
import { useHarness } from './harness';

describe('the real WebLLM on software WebGPU', () => {
  const harness = useHarness({ args: ['--enable-unsafe-webgpu'] });
  const serve = (host: string, body: string) =>
    harness.server.mount(host, (_, response) =>
      response.writeHead(200, { 'access-control-allow-origin': '*' }).end(body),
    );

  it('runs up to its model library, retries on a new engine, and keeps no spoilt file', async () => {
    const { panel } = await startDownload(harness, 'Qwen3.5 2B');
    const failure = (detail: string) => panel.getByRole('alert').filter({ hasText: detail }).innerText();
    const retry = () => panel.getByRole('button', { name: 'Retry' }).click();
    expect(await failure('mlc-chat-config.json')).toContain('could not be downloaded');

    serve(HUB_HOST, '<html>Sign in to this network</html>');
    await retry();
    expect(await failure('SyntaxError')).toContain('could not be downloaded');

    serve(HUB_HOST, '{}');
    serve('raw.githubusercontent.com', 'not WebAssembly');
    await retry();
    expect(await failure('CompileError')).toContain('could not be downloaded');
    expect(harness.server.requests.at(-1)?.path).toMatch(/Qwen3\.5-2B-q4f32_1.*\.wasm$/);
    for (const name of ['webllm/wasm', 'webllm/config'])
      expect(await panel.evaluate(`caches.open('${name}').then((cache) => cache.keys())`)).toEqual([]);
  });
});

it("bundles only the ONNX runtime's smallest build with WebGPU, and names no CDN", () => {
  const files = readdirSync(EXTENSION_DIR, { recursive: true, encoding: 'utf8' });
  expect(files.filter((file) => /ort-wasm.*\.wasm$/.test(file))).toEqual([expect.stringContaining('.jspi')]);
  const scripts = files.filter((file) => /\.m?js$/.test(file));
  const namesCdn = (file: string) =>
    /jsdelivr|unpkg\.com|cdnjs/.test(readFileSync(join(EXTENSION_DIR, file), 'utf8'));
  expect(scripts.filter(namesCdn)).toEqual([]);
});
