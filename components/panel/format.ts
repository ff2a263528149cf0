import { t } from '../../lib/language/words';
import type { Side } from '../../lib/match/events';

/** A side's win chance in percent. A model is never certain, so it stays within 1 and 99. */
export function percentOf(blueChance: number, side: Side): number {
  const blue = Math.min(99, Math.max(1, Math.round(100 * blueChance)));
  return side === 'blue' ? blue : 100 - blue;
}

export const thousands = (gold: number): string =>
  t('panel.state.thousands', { thousands: Math.abs(gold) / 1000 });

export function initialsOf(name: string): string {
  const words = name
    .replace(/'s\b/g, '')
    .split(/[^\p{L}\d]+/u)
    .filter((word) => /^\p{Lu}/u.test(word));
  return words.length > 1 ? `${words[0]![0]}${words[1]![0]}` : name.slice(0, 2);
}
