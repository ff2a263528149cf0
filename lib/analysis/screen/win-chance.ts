import type { Side } from '../../match/events';
import fitted from './win-weights.generated.json';

export type Pair = Record<Side, number>;

/** What a scoreboard says. A figure is null unless both sides' are known. */
export interface Totals {
  kills: Pair | null;
  towers: Pair | null;
  gold: Pair | null;
}

const edgeOf = (pair: Pair | null): number => (pair ? pair.blue - pair.red : 0);

/** All the gold on the map stands in for the clock, which may be hidden. */
export function screenWinFeatures(gold: Pair, { kills, towers }: Totals): Record<string, number> {
  const allGold = Math.max(1, gold.blue + gold.red);
  return {
    goldShare: (20 * edgeOf(gold)) / allGold,
    goldScaled: edgeOf(gold) / Math.sqrt(allGold) / 10,
    kills: edgeOf(kills) / 5,
    towers: edgeOf(towers) / 3,
    blueSide: Math.max(0, 1 - allGold / 140_000),
  };
}

/** Blue's chance of winning by the scoreboard alone, 0 to 1. Null without the gold. */
export function screenWinChance(totals: Totals): number | null {
  if (!totals.gold) return null;
  const weights = fitted as Record<string, number>;
  const logOdds = Object.entries(screenWinFeatures(totals.gold, totals)).reduce(
    (sum, [name, value]) => sum + value * weights[name]!,
    0,
  );
  return 1 / (1 + Math.exp(-logOdds));
}
