import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import type { ServerResponse } from 'node:http';
import { join } from 'node:path';
import { HUB } from '../../lib/engines/local/models';
import type { LoopbackServer } from '../browser/loopback-server';

/** Gives a file of the one repository that the stand-in has, whatever name it is asked for by. */
export type Repository = (path: string) => Buffer | undefined;

/** Answers for a file in place of the stand-in, if it returns true. */
export type HubFault = (path: string, content: Buffer, response: ServerResponse) => boolean;

export const HUB_HOST = new URL(HUB).host;

export const repositoryIn =
  (folder: string): Repository =>
  (path) =>
    existsSync(join(folder, path)) ? readFileSync(join(folder, path)) : undefined;

/** Sends a file as the hub does: whole, or from the byte that a `Range` header names. */
export function sendFile(response: ServerResponse, content: Buffer, upTo?: number): void {
  const from = /^bytes=(\d+)-$/.exec(response.req.headers.range ?? '')?.[1];
  const start = Number(from ?? 0);
  if (from && start >= content.length) return void response.writeHead(416).end();
  response.writeHead(from ? 206 : 200, {
    'content-length': content.length - start,
    etag: `"${createHash('sha256').update(content).digest('hex')}"`,
    'access-control-expose-headers': 'Content-Range, ETag',
    ...(from && { 'content-range': `bytes ${start}-${content.length - 1}/${content.length}` }),
  });
  // With `upTo`, the line goes quiet at that byte.
  if (upTo) response.write(content.subarray(start, upTo));
  else response.end(content.subarray(start));
}

/** Stands in for the model hub. Every precision of an ONNX file is the same file. */
export function mountHub(server: LoopbackServer, repository: Repository, fault?: HubFault): void {
  server.mount(HUB_HOST, (request, response) => {
    const path = (request.url?.split('/resolve/main/')[1] ?? 'none').replace(
      /_(q4|q4f16|quantized)\.onnx$/,
      '.onnx',
    );
    const content = repository(path);
    response.setHeader('access-control-allow-origin', '*');
    if (!content) return response.writeHead(404).end();
    if (!fault?.(path, content, response)) sendFile(response, content);
  });
}
