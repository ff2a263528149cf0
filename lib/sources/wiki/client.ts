import * as z from 'zod/mini';
import { afterAnswer, afterRefusal, afterSending, nextSlot, type Lane, type Pace } from './pace';
import { WikiError } from './wiki-error';

export const WIKI = 'https://lol.fandom.com';

const TIMEOUT = 30_000;

export interface WikiOptions {
  address?: string;
  /** Changes a lane's pace in one step, since several panels may share it, and gives the new value. */
  changePace(lane: Lane, change: (pace: Pace) => Pace): Promise<Pace>;
  headers?: Record<string, string>;
  now?: () => number;
}

/** Sends one request to the wiki's API and gives its JSON, or throws a `WikiError`. It never retries. */
export type AskWiki = (lane: Lane, parameters: Record<string, string>) => Promise<unknown>;

const errorSchema = z.object({ error: z.object({ code: z.string() }) });

function retryAfter(response: Response, now: number): number {
  const value = response.headers.get('retry-after') ?? '';
  return Number(value) * 1000 || Date.parse(value) - now || 0;
}

export function createWikiClient({
  address = WIKI,
  changePace,
  headers,
  now = Date.now,
}: WikiOptions): AskWiki {
  async function takeSlot(lane: Lane): Promise<void> {
    let retryAt = 0;
    await changePace(lane, (pace) => {
      const time = now();
      const slot = nextSlot(pace, lane, time);
      retryAt = slot > time ? slot : 0;
      return retryAt ? pace : afterSending(pace, time);
    });
    if (retryAt) throw new WikiError('busy', retryAt);
  }

  async function send(parameters: Record<string, string>): Promise<{ response: Response; text: string }> {
    const query = new URLSearchParams({ format: 'json', origin: '*', ...parameters });
    const response = await fetch(`${address.replace(/\/+$/, '')}/api.php?${query}`, {
      ...{ headers, credentials: 'omit', referrerPolicy: 'no-referrer' },
      signal: AbortSignal.timeout(TIMEOUT),
    });
    return { response, text: await response.text() };
  }

  return async (lane, parameters) => {
    await takeSlot(lane);
    const { response, text } = await send(parameters).catch((cause: unknown) => {
      throw new WikiError('unreachable', 0, { cause });
    });
    const body: unknown = await new Response(text).json().catch(() => undefined);
    const code = z.safeParse(errorSchema, body).data?.error.code;
    // A page in place of JSON is Cloudflare turning us away.
    if (!response.ok || body === undefined || code === 'ratelimited' || code === 'maxlag') {
      const pace = await changePace(lane, (old) => afterRefusal(old, now(), retryAfter(response, now())));
      throw new WikiError('busy', nextSlot(pace, lane, now()));
    }
    if (code) throw new WikiError('failed', 0, { cause: code });
    await changePace(lane, afterAnswer);
    return body;
  };
}
