import * as z from 'zod/mini';
import type { Refusal } from './pace';
import type { WikiFault } from './wiki-error';

/** What came back: the API's JSON, a refusal that asks for a wait, or a fault that does not. */
export type Reply = { body: unknown } | { refusal: Refusal } | { fault: WikiFault; cause: unknown };

const errorSchema = z.object({ error: z.object({ code: z.string() }) });
const CHALLENGE_TITLE = /<title>\s*(?:just a moment|attention required)/i;

function jsonOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function readReply({ ok, status, headers }: Response, text: string): Reply {
  const body = jsonOf(text);
  // The API's own errors come with HTTP 200.
  const code = z.safeParse(errorSchema, body).data?.error.code;
  if (status === 429 || code === 'ratelimited' || code === 'maxlag') return { refusal: 'busy' };
  if (headers.has('cf-mitigated') || (body === undefined && CHALLENGE_TITLE.test(text)))
    return { refusal: 'blocked' };
  if (status >= 500) return { fault: 'server-error', cause: status };
  if (status === 403) return { fault: 'blocked', cause: status };
  if (status === 404) return { fault: 'not-found', cause: status };
  if (code || !ok) return { fault: 'failed', cause: code ?? status };
  return body === undefined ? { fault: 'damaged', cause: 'not JSON' } : { body };
}

/** How long the wiki asked us to wait, in milliseconds. */
export function retryAfter({ headers }: Response, now: number): number {
  const value = headers.get('retry-after') ?? '';
  return Number(value) * 1000 || Date.parse(value) - now || 0;
}
