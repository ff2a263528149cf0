import type { GameSoFar } from '../match/cut';
import { opposite, type Side } from '../match/events';

/** The value that Riot gives a side's feat when the other side has won it. */
const FEAT_LOST = 1001;
const FEATS_TO_WIN = 2;

/** When a side won two of the three Feats of Strength. */
export function featsWonAt(game: GameSoFar, side: Side): number | null {
  const won = new Set<number>();
  for (const event of game.events) {
    if (event.type !== 'FEAT_UPDATE' || event.side !== opposite(side) || event.value !== FEAT_LOST) continue;
    if (won.add(event.feat).size === FEATS_TO_WIN) return event.timestamp;
  }
  return null;
}
