import { cutAt, type GameSoFar } from '../match/cut';
import { isGoldKnown } from './doubts';
import { goldLead, stateOf } from './state';
import { winChanceOf } from './win-chance';

export interface TrendPoint {
  seconds: number;
  lead: number;
  winChance: number;
}

/** Blue's gold lead and win chance at each minute so far, and now. Minutes in a gap are left out. */
export function trendOf(game: GameSoFar): TrendPoint[] {
  const now = Math.floor(game.now / 1000);
  const minutes = Array.from({ length: Math.ceil(now / 60) }, (_, minute) => minute * 60);
  return [...minutes, now].flatMap((seconds) => {
    const soFar = cutAt(game, seconds);
    if (seconds > 0 && !isGoldKnown(soFar)) return [];
    const state = stateOf(soFar);
    return { seconds, lead: goldLead(state), winChance: winChanceOf(state) };
  });
}
