import { EngineError } from '../engine-error';
import { deletePieces, putPiece, readPieces } from './pieces';

const SILENCE_MS = 60_000;
/** The most that an interruption loses of a file. */
export const PIECE_BYTES = 4e6;

type OnBytes = (count: number) => void;

/** Null where the server does not give the size, and so a later reply could not be matched to this one. */
function versionOf({ headers }: Response, offset: number): string | null {
  const length = headers.get('content-length');
  return length && `${headers.get('etag')} ${offset + Number(length)}`;
}

/** The reply that goes on from what is stored of a file. If the server will not, or the file has changed, that is dropped. */
async function requestRest(
  cache: Cache,
  url: string,
  signal: AbortSignal,
  onBytes: OnBytes,
): Promise<{ response: Response; offset: number }> {
  // Without `no-store` the browser would keep a second copy, and serve a spoilt one to the retry.
  const request = (headers = {}): Promise<Response> =>
    fetch(url, { signal, headers, cache: 'no-store', credentials: 'omit' });
  const { size, version } = await readPieces(cache, url);
  if (size > 0) {
    // `If-Range` would compare the versions for us, but needs a preflight that the hub's servers may refuse.
    const response = await request({ range: `bytes=${size}-` });
    if (response.status === 206 && versionOf(response, size) === version) return { response, offset: size };
    // A passing failure, or a network's sign-in page, says nothing against what is stored.
    if (response.status !== 416 && (!response.ok || isWebPage(response))) return { response, offset: size };
    await response.body?.cancel();
  }
  await deletePieces(cache, url);
  if (size > 0) onBytes(-size);
  return { response: await request(), offset: 0 };
}

const isWebPage = ({ headers }: Response): boolean => !!headers.get('content-type')?.startsWith('text/html');

/** Stores a reply piece by piece, and then the whole file in the pieces' place. */
async function store(
  cache: Cache,
  url: string,
  response: Response,
  offset: number,
  onBytes: OnBytes,
): Promise<void> {
  const version = versionOf(response, offset) ?? '';
  const reader = response.body!.getReader();
  let chunks: Uint8Array<ArrayBuffer>[] = [];
  let held = 0;
  for (let next; !(next = await reader.read()).done;) {
    if (held >= PIECE_BYTES) {
      await putPiece(cache, url, offset, new Blob(chunks), version);
      [offset, chunks, held] = [offset + held, [], 0];
    }
    chunks.push(next.value);
    held += next.value.length;
    onBytes(next.value.length);
  }
  const { blobs, size } = await readPieces(cache, url);
  if (size !== offset) throw new Error('Part of it was deleted meanwhile.');
  await cache.put(url, new Response(new Blob([...blobs, ...chunks])));
  await deletePieces(cache, url);
}

/**
 * Puts a file in a cache once it is whole, going on from any earlier attempt. False if the server has no such file.
 * Left to themselves, both runtimes would keep a sign-in page as weights, and Transformers.js would hide a full disk.
 * `onBytes` gets a negative count when an earlier attempt's bytes are dropped.
 */
export async function download(cache: Cache, url: string, onBytes: OnBytes): Promise<boolean> {
  const connection = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const keepWaiting = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => connection.abort(new Error('The server stopped sending.')), SILENCE_MS);
  };

  try {
    keepWaiting();
    const { response, offset } = await requestRest(cache, url, connection.signal, onBytes);
    if (response.status === 404) return false;
    if (!response.ok || !response.body) throw new Error(`The server answered ${response.status}.`);
    if (isWebPage(response)) throw new Error('A web page came instead.');
    await store(cache, url, response, offset, (count) => {
      keepWaiting();
      onBytes(count);
    });
    return true;
  } catch (error) {
    const { name, message } = error as Error;
    // The browser's own words for this name its internals.
    const isNetwork = name === 'NetworkError' || name === 'TypeError';
    const detail = `${url.split('/').pop()}: ${isNetwork ? 'The connection failed.' : message}`;
    throw new EngineError(name === 'QuotaExceededError' ? 'storageFull' : 'downloadFailed', { detail });
  } finally {
    clearTimeout(timer);
    connection.abort();
  }
}
