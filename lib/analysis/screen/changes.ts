import { bySide, SIDES, type Side } from '../../match/events';
import { COUNTS, type Count } from './counts';
import type { Glimpse } from './glimpses';
import { courseOf, LONGEST_BLINK } from './steady';

/** What the scoreboard gained in one go. It all came after the clock `from`, and was on screen by `until`. */
export interface Change {
  from: number;
  until: number;
  gains: Record<Side, Record<Count, number>>;
  /** False when some of it came while the scoreboard was not being read, so that it may be several plays. */
  wasWatched: boolean;
}

const JOINS_WITHIN = 20;

/** Every change in kills and turrets over one game's glimpses, earliest first. */
export function changesOf(glimpses: Glimpse[]): Change[] {
  const rises = SIDES.flatMap((side) =>
    COUNTS.flatMap((count) => {
      const { spells } = courseOf(glimpses, side, count);
      return spells.slice(1).map(({ value, first }, index) => {
        const before = spells[index]!;
        return { side, count, by: value - before.value, from: before.last, until: first };
      });
    }),
  ).sort((a, b) => a.until - b.until);

  const changes: Change[] = [];
  for (const { side, count, by, from, until } of rises) {
    const wasWatched = until - from <= LONGEST_BLINK;
    let change = changes.at(-1);
    if (change?.wasWatched !== wasWatched || until - change.until > JOINS_WITHIN)
      changes.push((change = { from, until, wasWatched, gains: bySide(() => ({ kills: 0, towers: 0 })) }));
    change.gains[side][count] += by;
    Object.assign(change, { from: Math.min(from, change.from), until });
  }
  return changes;
}
