import {
  afterAnswer,
  afterRefusal,
  afterSending,
  nextSlot,
  reasonToWait,
  type Lane,
  type Pace,
} from './pace';
import { readReply, retryAfter } from './reply';
import { WikiError } from './wiki-error';

export const WIKI = 'https://lol.fandom.com';

const TIMEOUT = 30_000;

export interface WikiOptions {
  address?: string;
  /** Changes a lane's pace in one step, since several panels may share it, and gives the new value. */
  changePace(lane: Lane, change: (pace: Pace) => Pace): Promise<Pace>;
  headers?: Record<string, string>;
  now?: () => number;
  timeout?: number;
}

/**
 * Sends one request to the wiki's API and gives its JSON. It throws a `WikiError`, or the reason of an aborted
 * signal, and never retries.
 */
export type AskWiki = (
  lane: Lane,
  parameters: Record<string, string>,
  signal?: AbortSignal,
) => Promise<unknown>;

export function createWikiClient({
  address = WIKI,
  changePace,
  headers,
  now = Date.now,
  timeout = TIMEOUT,
}: WikiOptions): AskWiki {
  async function takeSlot(lane: Lane): Promise<void> {
    let wait: WikiError | undefined;
    await changePace(lane, (pace) => {
      const time = now();
      const slot = nextSlot(pace, lane, time);
      wait = slot > time ? new WikiError(reasonToWait(pace, time), slot) : undefined;
      return wait ? pace : afterSending(pace, time);
    });
    if (wait) throw wait;
  }

  async function send(parameters: Record<string, string>, signal?: AbortSignal): Promise<[Response, string]> {
    const query = new URLSearchParams({ format: 'json', origin: '*', ...parameters });
    const deadline = AbortSignal.timeout(timeout);
    try {
      const response = await fetch(`${address.replace(/\/+$/, '')}/api.php?${query}`, {
        headers,
        credentials: 'omit',
        referrerPolicy: 'no-referrer',
        signal: signal ? AbortSignal.any([signal, deadline]) : deadline,
      });
      return [response, await response.text()];
    } catch (cause) {
      signal?.throwIfAborted();
      throw new WikiError(deadline.aborted ? 'timeout' : 'unreachable', 0, { cause });
    }
  }

  return async (lane, parameters, signal) => {
    signal?.throwIfAborted();
    await takeSlot(lane);
    const [response, text] = await send(parameters, signal);
    const reply = readReply(response, text);
    if ('fault' in reply) throw new WikiError(reply.fault, 0, { cause: reply.cause });
    if ('refusal' in reply) {
      const askedFor = retryAfter(response, now());
      const pace = await changePace(lane, (old) => afterRefusal(old, reply.refusal, now(), askedFor));
      throw new WikiError(reply.refusal, nextSlot(pace, lane, now()));
    }
    await changePace(lane, afterAnswer);
    return reply.body;
  };
}
