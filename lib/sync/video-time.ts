import { applyCorrections } from './corrections';
import { placeInGames } from './games';
import { clockAt, distanceTo, nearestTo } from './stretches';
import type { Stretch, SyncMap } from './sync-map';

/** How far an offset is trusted into unseen video. Overshooting forwards could spoil the game. */
const REACH = { back: 300, forward: 10 };

export interface VideoTime {
  time: number;
  /** False when it was counted back over unseen video, which may hold a pause or a cut. */
  isSure: boolean;
}

/**
 * Where the video shows a game time live, in the game that plays around `nearVideoTime`.
 * Null when that part was cut out or lies far from anything seen.
 */
export function videoTimeOf(map: SyncMap, gameSeconds: number, nearVideoTime: number): VideoTime | null {
  const clocks = placeInGames(applyCorrections(map));
  const game = nearestTo(clocks, nearVideoTime)?.game;
  const live = clocks.filter((stretch) => !stretch.replay && stretch.kind === 'running');
  const target = gameSeconds + (Number.isInteger(gameSeconds) ? 0.5 : 0);
  const timeBy = (stretch: Stretch) => target - stretch.offset;
  const isBridged = (stretch: Stretch): boolean => {
    const previous = live[live.findIndex((other) => other === stretch) - 1];
    return !!previous && Math.abs(previous.offset - stretch.offset) < 1.5;
  };

  const candidates = live.filter((stretch, index) => {
    const [time, previous, next] = [timeBy(stretch), live[index - 1], live[index + 1]];
    if (stretch.game !== game || time < -0.5) return false;
    if (time < stretch.start - 0.5) {
      // The game time must fall in the gap too, and a frozen clock in the gap rules the offset out.
      const stopped = clocks.some(({ kind, end }) => kind === 'frozen' && end > time && end < stretch.start);
      const fitsGap =
        !previous ||
        (time > previous.end && (previous.game !== game || target > clockAt(previous, previous.end)));
      return fitsGap && !stopped && (isBridged(stretch) || stretch.start - time <= REACH.back);
    }
    return (
      time <= stretch.end + 0.5 || (time <= stretch.end + REACH.forward && time < (next?.start ?? Infinity))
    );
  });
  const miss = (stretch: Stretch) => distanceTo(stretch, timeBy(stretch));
  const [best] = candidates.sort((a, b) => miss(a) - miss(b));
  if (!best) return null;
  const time = timeBy(best);
  const isSure =
    miss(best) <= 1 || candidates.some((other) => timeBy(other) < other.start && isBridged(other));
  return { time: Math.max(0, time), isSure };
}
