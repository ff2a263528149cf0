import type { GameSoFar } from '../match/cut';
import { playsOf } from './plays';

/** Broadcasts replay a play within about this long. */
const REPLAYED_WITHIN = 150_000;
const LEAD_IN = 45_000;
/** Long enough after a play's last event for it to be told as over. */
const AFTERMATH = 10_000;

/**
 * The clock at which to explain a replay, in seconds. `seenLive` is the game as far as the viewer has watched it
 * live, and `shown` is the replay's own clock where the broadcast shows one. Null when no play fits.
 */
export function replayedMoment(seenLive: GameSoFar, shown: number | null): number | null {
  const plays = playsOf(seenLive);
  const [play] =
    shown === null
      ? plays
          .filter(({ end }) => seenLive.now - end <= REPLAYED_WITHIN)
          .reverse()
          .sort((a, b) => b.importance - a.importance)
      : plays.filter(({ start, end }) => shown * 1000 >= start - LEAD_IN && shown * 1000 <= end + AFTERMATH);
  if (!play) return null;
  const next = plays.find(({ start }) => start > play.end + 1000);
  return Math.floor(Math.min(seenLive.now, play.end + AFTERMATH, (next?.start ?? Infinity) - 1000) / 1000);
}
