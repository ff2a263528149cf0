import { EngineError } from '../engine-error';

const SILENCE_MS = 60_000;

/**
 * Streams a file into a cache, whole or not at all. False if the server has no such file. Left to themselves,
 * both runtimes would keep a sign-in page as weights, and Transformers.js would hide a full disk.
 */
export async function download(
  cache: Cache,
  url: string,
  onBytes: (count: number) => void,
): Promise<boolean> {
  const silence = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const keepWaiting = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => silence.abort(new Error('The server stopped sending.')), SILENCE_MS);
  };
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      keepWaiting();
      onBytes(chunk.length);
      controller.enqueue(chunk);
    },
    flush: () => clearTimeout(timer),
  });

  try {
    keepWaiting();
    // Without `no-store` the browser would keep a second copy, and serve a spoilt one to the retry.
    const response = await fetch(url, { signal: silence.signal, cache: 'no-store', credentials: 'omit' });
    if (response.status === 404) return false;
    if (!response.ok || !response.body) throw new Error(`The server answered ${response.status}.`);
    if (response.headers.get('content-type')?.startsWith('text/html'))
      throw new Error('A web page came instead.');
    await cache.put(url, new Response(response.body.pipeThrough(counter)));
    return true;
  } catch (error) {
    const { name, message } = error as Error;
    // The browser's own words for this name its internals.
    const isNetwork = name === 'NetworkError' || name === 'TypeError';
    const detail = `${url.split('/').pop()}: ${isNetwork ? 'The connection failed.' : message}`;
    throw new EngineError(name === 'QuotaExceededError' ? 'storageFull' : 'downloadFailed', { detail });
  } finally {
    clearTimeout(timer);
  }
}
