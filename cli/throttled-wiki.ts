import { setTimeout as sleep } from 'node:timers/promises';
import { createWikiClient, type AskWiki } from '../lib/sources/wiki/client';
import { openPace, type Lane, type Pace } from '../lib/sources/wiki/pace';
import { WikiError } from '../lib/sources/wiki/wiki-error';

const BETWEEN_REQUESTS = 2000;
const MOST_REFUSALS = 4;
const USER_AGENT = 'Sidecaster (a fan-made commentary extension; "sidecaster index" run by a maintainer)';

export interface Clock {
  now(): number;
  sleep(milliseconds: number): Promise<unknown>;
}

/** The wiki for a batch job: a request every two seconds at most, and each refusal waited out, up to a point. */
export function throttledWiki(address: string, clock: Clock = { now: Date.now, sleep }): AskWiki {
  const paces = new Map<Lane, Pace>();
  const ask = createWikiClient({
    address,
    now: clock.now,
    headers: { 'user-agent': USER_AGENT },
    changePace: async (lane, change) => paces.set(lane, change(openPace(paces.get(lane)))).get(lane)!,
  });
  let notBefore = 0;
  return async (lane, parameters) => {
    for (;;) {
      await clock.sleep(Math.max(0, notBefore - clock.now()));
      try {
        return await ask(lane, { ...parameters, maxlag: '5' });
      } catch (error) {
        if (
          !(error instanceof WikiError) ||
          error.retryAt === 0 ||
          paces.get(lane)!.refusals >= MOST_REFUSALS
        )
          throw error;
        notBefore = error.retryAt;
        if (paces.get(lane)!.refusals > 0)
          console.warn(`${error.message} Waiting ${Math.ceil((notBefore - clock.now()) / 1000)} s.`);
      } finally {
        notBefore = Math.max(notBefore, clock.now() + BETWEEN_REQUESTS);
      }
    }
  };
}
