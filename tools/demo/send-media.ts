import type { IncomingMessage, ServerResponse } from 'node:http';

/** Sends an MP4, or the range asked for: a browser cannot seek in a file served without ranges. */
export function sendMedia(request: IncomingMessage, response: ServerResponse, media: Buffer): void {
  const headers = { 'content-type': 'video/mp4', 'accept-ranges': 'bytes', 'cache-control': 'no-store' };
  const range = /^bytes=(\d+)-(\d*)$/.exec(request.headers.range ?? '');
  if (!range) return void response.writeHead(200, headers).end(media);

  const first = Number(range[1]);
  const last = Math.min(range[2] ? Number(range[2]) : Infinity, media.length - 1);
  if (first > last) return void response.writeHead(416, { 'content-range': `bytes */${media.length}` }).end();
  response
    .writeHead(206, {
      ...headers,
      'content-range': `bytes ${first}-${last}/${media.length}`,
      'content-length': last - first + 1,
    })
    .end(media.subarray(first, last + 1));
}
