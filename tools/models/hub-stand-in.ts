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
    if (!fault?.(path, content, response))
      response.writeHead(200, { 'content-length': content.length }).end(content);
  });
}
