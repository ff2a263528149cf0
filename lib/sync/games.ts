import { applyCorrections } from './corrections';
import { clockAt, distanceTo, hasClock, isConfirmed, lengthOf, nearestTo } from './stretches';
import type { Stretch, SyncMap } from './sync-map';

const SHORTEST_GAME = 900;
export const LONGEST_REPLAY = 120;
/** Highlights open a game before this time, and a replay during play looks back less far. */
const EARLY_GAME = 600;
const RECENT_PLAY = 300;
/** With this much video unseen, an earlier time is more likely another game than a replay. */
const LOST_TRACK = 180;

export type Placed<T extends Stretch = Stretch> = T & {
  /** Counted from 1, over the games seen. */
  game: number;
  replay: boolean;
};

/** Sorts the stretches that show a clock into games, and into live play and replays. */
export function placeInGames<T extends Stretch>(stretches: T[]): Placed<T>[] {
  const clocks = stretches.filter(hasClock);
  let game = 1;
  let live: Stretch | undefined;
  return clocks.map((stretch, index) => {
    const next = clocks.slice(index + 1, index + 9).filter(isConfirmed);
    const role = live ? roleOf(stretch, live, next, stretches) : 'live';
    const placed = { ...stretch, game: role === 'new-game' ? game + 1 : game, replay: role === 'replay' };
    if (role !== 'replay' && !isStray(stretch, [live, next[0]])) [game, live] = [placed.game, stretch];
    return placed;
  });
}

/** Tells which of the games seen lies nearest to any video time. */
export function runOfClockAt(map: SyncMap): (videoTime: number) => number {
  const clocks = placeInGames(applyCorrections(map));
  return (videoTime) => nearestTo(clocks, videoTime)?.game ?? 1;
}

/** A glimpse beside better evidence may be a misread, so nothing else is judged by it. */
function isStray(stretch: Stretch, neighbours: (Stretch | undefined)[]): boolean {
  return !isConfirmed(stretch) && neighbours.some((other) => other && distanceTo(other, stretch.start) < 10);
}

function roleOf(
  stretch: Stretch,
  live: Stretch,
  next: Stretch[],
  all: Stretch[],
): 'live' | 'replay' | 'new-game' {
  const reached = clockAt(live, live.end);
  const advance = clockAt(stretch, stretch.start) - reached;
  /** Video time that the clock does not account for. */
  const delay = stretch.start - live.end - advance;
  const isBrief = lengthOf(stretch) <= LONGEST_REPLAY;
  const soon = next.filter(({ start }) => start - stretch.end <= LONGEST_REPLAY);

  const isInterlude = soon.some(
    (other) => other.kind === 'running' && Math.abs(other.offset - live.offset) < 2,
  );
  if (isBrief && isInterlude && stretch.kind === 'running' && delay > 5) return 'replay';
  const resumesPause = advance > -3 && advance < 60;
  if (delay > Math.max(reached, SHORTEST_GAME) && !resumesPause) return 'new-game';
  if (advance > -3) return 'live';

  if (unseenBetween(all, live.end, stretch.start) > LOST_TRACK) return 'new-game';
  // A lasting step back of a few minutes is a game rewound by the referees.
  if (-advance <= RECENT_PLAY) return isBrief || stretch.kind === 'frozen' ? 'replay' : 'live';
  const playResumes = soon.some((other) => {
    const gained = clockAt(other, other.start) - reached;
    return gained > -3 && gained < other.start - live.end + 3;
  });
  if (isBrief && playResumes) return 'replay';
  return isBrief && reached + advance > EARLY_GAME ? 'replay' : 'new-game';
}

function unseenBetween(stretches: Stretch[], from: number, to: number): number {
  const between = stretches.filter(({ start, end }) => start >= from && end <= to);
  return between.reduce((unseen, stretch) => unseen - lengthOf(stretch), to - from);
}
