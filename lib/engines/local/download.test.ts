import { afterEach, expect, it, vi } from 'vitest';
import { fakeCaches } from '../../../tests/stand-ins/cache-storage';
import { download } from './download';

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
