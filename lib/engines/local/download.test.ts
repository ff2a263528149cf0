import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { fakeCaches } from '../../../tests/stand-ins/cache-storage';
import { sendFile } from '../../../tools/models/hub-stand-in';
import { download, PIECE_BYTES } from './download';
import { readPieces } from './pieces';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

it('waits for a slow line, and gives up on a silent one without keeping half a file', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  let line: ReadableStreamDefaultController;
  vi.stubGlobal('fetch', async (_, { signal }) => {
    signal.addEventListener('abort', () => line.error(signal.reason));
    return new Response(new ReadableStream({ start: (controller) => void (line = controller) }));
  });
  const [cache, onBytes] = [await fakeCaches().open('any'), vi.fn()];
  const outcome = download(cache, 'https://hub.test/shard', onBytes).catch((error) => error);
  for (let chunk = 0; chunk < 5; chunk++) {
    await vi.advanceTimersByTimeAsync(50_000);
    line.enqueue(new Uint8Array(3));
    await vi.advanceTimersByTimeAsync(0);
  }
  await vi.advanceTimersByTimeAsync(60_000);
  expect(await outcome).toMatchObject({
    code: 'downloadFailed',
    detail: 'shard: The server stopped sending.',
  });
  expect([onBytes.mock.calls.flat(), await cache.keys()]).toEqual([[3, 3, 3, 3, 3], []]);
});

describe('a download that broke off', () => {
  const weights = randomBytes(3 * PIECE_BYTES);

  /** Gets five sixths of the file before the connection drops. `retry` tries again, with other replies. */
  async function breakOff() {
    let reply = (response) => sendFile(response, weights, 2.5 * PIECE_BYTES);
    const ranges = [];
    const server = createServer((request, response) => {
      ranges.push(request.headers.range);
      reply(response);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => server.close().closeAllConnections());
    const url = `http://127.0.0.1:${server.address().port}/model.onnx`;
    const cache = await fakeCaches().open('any');
    let bytes = 0;
    const first = download(
      cache,
      url,
      (count) => (bytes += count) === 2.5 * PIECE_BYTES && server.closeAllConnections(),
    );
    await expect(first).rejects.toMatchObject({ code: 'downloadFailed' });
    const kept = (await readPieces(cache, url)).size;

    async function retry(next) {
      [reply, bytes, ranges.length] = [next, kept, 0];
      await download(cache, url, (count) => (bytes += count));
      expect(await cache.keys()).toEqual([{ url }]);
      return { ranges, bytes, file: Buffer.from(await (await cache.match(url)).arrayBuffer()) };
    }
    return { kept, retry };
  }

  it('goes on from its last piece, even after a passing failure or a sign-in page', async () => {
    const { kept, retry } = await breakOff();
    expect(kept).toBeGreaterThanOrEqual(2 * PIECE_BYTES);
    await expect(retry((response) => response.writeHead(503).end())).rejects.toThrow('503');
    const signIn = (response) => response.writeHead(200, { 'content-type': 'text/html' }).end('<p>Sign in');
    await expect(retry(signIn)).rejects.toThrow('web page');

    const { ranges, bytes, file } = await retry((response) => sendFile(response, weights));
    expect([ranges, bytes, file.equals(weights)]).toEqual([[`bytes=${kept}-`], weights.length, true]);
  });

  it.each([
    ['the file has changed', randomBytes(weights.length), sendFile],
    ['the file has shrunk', randomBytes(100), sendFile],
    ['the server ignores ranges', weights, (response, content) => response.end(content)],
  ])('starts again when %s', async (_, content, send) => {
    const { bytes, file } = await (await breakOff()).retry((response) => send(response, content));
    expect([bytes, file.equals(content)]).toEqual([content.length, true]);
  });
});
