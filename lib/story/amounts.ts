import type { Side } from '../match/events';

const roundTo = (step: number, amount: number): number => Math.round(amount / step) * step;

/** Gold is estimated between frames, so it is never given more finely than the estimate allows. */
export function roughGold(gold: number): number {
  const amount = Math.abs(gold);
  return roundTo(amount < 950 ? 100 : amount < 5000 ? 500 : 1000, amount);
}

/** To 5 s under a minute, to half a minute under four, and then to the minute. */
export function roughSeconds(milliseconds: number): number {
  const seconds = milliseconds / 1000;
  if (seconds < 52) return Math.max(5, roundTo(5, seconds));
  return roundTo(seconds < 225 ? 30 : 60, seconds);
}

/** A smaller gold lead than this is within the estimate's error, or too small to matter. */
const levelMargin = (now: number): number => (now < 600_000 ? 500 : 700);

export const leaderOf = (lead: number, now: number): Side | null =>
  Math.abs(lead) < levelMargin(now) ? null : lead > 0 ? 'blue' : 'red';

/** How firmly the side that leads in gold holds the game, by its chance of winning. */
export function gripOf(chance: number, lead: number): 'firm' | 'clear' | 'slight' | 'none' {
  if (chance > 0.85) return 'firm';
  return chance > 0.68 && Math.abs(lead) >= 1000 ? 'clear' : chance > 0.52 ? 'slight' : 'none';
}
