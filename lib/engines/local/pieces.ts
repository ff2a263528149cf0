/** The start of a file that is not whole yet. A cache takes only whole entries, so it is kept as several. */
export interface Pieces {
  /** Tells apart the versions of a file on the server. */
  version: string | null;
  blobs: Blob[];
  size: number;
}

const VERSION = 'x-file-version';
const pieceUrl = (url: string, offset: number): string => `${url}?from=${offset}`;

export const isPiece = (url: string): boolean => url.includes('?from=');

/** As far as they run without a gap. */
export async function readPieces(cache: Cache, url: string): Promise<Pieces> {
  const pieces: Pieces = { version: null, blobs: [], size: 0 };
  for (let piece; (piece = await cache.match(pieceUrl(url, pieces.size)));) {
    const blob = await piece.blob();
    if (blob.size === 0) break;
    pieces.version = piece.headers.get(VERSION);
    pieces.blobs.push(blob);
    pieces.size += blob.size;
  }
  return pieces;
}

export function putPiece(
  cache: Cache,
  url: string,
  offset: number,
  piece: Blob,
  version: string,
): Promise<void> {
  return cache.put(pieceUrl(url, offset), new Response(piece, { headers: { [VERSION]: version } }));
}

export async function deletePieces(cache: Cache, url: string): Promise<void> {
  const own = (await cache.keys()).filter((key) => key.url.startsWith(`${url}?`));
  await Promise.all(own.map((key) => cache.delete(key.url)));
}
