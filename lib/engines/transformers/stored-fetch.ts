import type { Build } from '../local/models';
import type { Loading } from '../local/runtime';
import { MODEL_CACHE } from '../local/stored-models';

/** A `fetch` that stores each file first and serves it from storage. A complete model never uses the network. */
export function storedFetch(build: Build, loading: Loading): (address: string | URL) => Promise<Response> {
  const files = new Map<string, Promise<Blob | undefined>>();
  let readMB = 0;

  async function read(url: string): Promise<Blob | undefined> {
    const cache = await caches.open(MODEL_CACHE);
    if (!loading.complete && !(await cache.match(url))) await loading.download(cache, url);
    const file = await (await cache.match(url))?.blob();
    readMB += (file?.size ?? 0) / 1e6;
    loading.onProgress(readMB / build.model.downloadMB[build.precision]);
    return file;
  }

  return async (address) => {
    // Transformers.js asks for some files twice at once.
    const url = String(address);
    if (!files.has(url)) files.set(url, read(url));
    const file = await files.get(url);
    return new Response(file, { status: file ? 200 : 404 });
  };
}
