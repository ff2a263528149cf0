import { changesOf } from '../../lib/analysis/screen/changes';
import { COUNTS, isCounted, type Count } from '../../lib/analysis/screen/counts';
import type { Glimpse } from '../../lib/analysis/screen/glimpses';
import { SIDES } from '../../lib/match/events';
import type { Game } from '../../lib/match/game';

export type Tally = Record<'real' | 'told' | 'right', number>;

/** Follow along tells a change once it has been quiet for this long. */
const QUIET = 10;
const STEP = 3;
const SLACK = 1;

/**
 * Tells each change as Follow along would, from the glimpses up to then alone. A kill or a turret that is told is right
 * if that side got one, not yet told, within the change's own times.
 */
export function tallyTold(game: Game, glimpses: Glimpse[]): Record<Count, Tally> {
  const lastClock = glimpses.at(-1)!.clock;
  /** By when each began. A change that goes on is told again, and the later card holds the earlier. */
  const told = new Map<string, ReturnType<typeof changesOf>[number]>();
  let toldUntil = -1;
  for (let clock = 0; clock < lastClock + QUIET + STEP; clock += STEP)
    for (const change of changesOf(glimpses.filter((glimpse) => glimpse.clock <= clock))) {
      if (change.until <= toldUntil || change.until > clock - QUIET) continue;
      toldUntil = change.until;
      told.set(`${change.from} ${change.wasWatched}`, change);
    }

  const tallyOf = (count: Count): Tally => {
    const tally = { real: 0, told: 0, right: 0 };
    for (const side of SIDES) {
      const times = game.events
        .filter((event) => isCounted[count](event, side))
        .map((e) => e.timestamp / 1000);
      const untold = times.filter((time) => time <= lastClock);
      tally.real += untold.length;
      for (const { from, until, gains } of told.values())
        for (let gained = 0; gained < gains[side][count]; gained++) {
          const at = untold.findIndex((time) => time >= from - SLACK && time <= until + SLACK);
          tally.told++;
          if (at >= 0) tally.right += untold.splice(at, 1).length;
        }
    }
    return tally;
  };
  return Object.fromEntries(COUNTS.map((count) => [count, tallyOf(count)])) as Record<Count, Tally>;
}
