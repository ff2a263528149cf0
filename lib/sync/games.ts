import { applyCorrections, SHORTEST_GAME } from './corrections';
import { clockAt, distanceTo, hasClock, isConfirmed, lengthOf, nearestTo } from './stretches';
import type { Stretch, SyncMap } from './sync-map';

/** A longer delay is taken for another game, unless the clock goes on from where it was last seen. */
const LIKELY_PAUSE = 1500;
const LONGEST_UNSEEN_PAUSE = 2700;
/** Highlights can end one game and open the next in this much unseen video. */
const ROOM_FOR_A_CHANGE = 45;
const SAME_OFFSET = 3;
export const LONGEST_REPLAY = 120;
/** Highlights open a game before this time, and a replay during play looks back less far. */
const EARLY_GAME = 600;
const RECENT_PLAY = 300;
/** With this much video unseen, an earlier time is more likely another game than a replay. */
const LOST_TRACK = 180;

export type Placed<T extends Stretch = Stretch> = T & {
  /** Counted from 1, over the games seen. */
  game: number;
  /** The same for stretches that are surely of one game. A pause or a cut that was skipped starts another. */
  part: number;
  replay: boolean;
};

/** Sorts the stretches that show a clock into games, and into live play and replays. */
export function placeInGames<T extends Stretch>(stretches: T[]): Placed<T>[] {
  const clocks = stretches.filter(hasClock);
  let [game, part] = [1, 0];
  let live: Stretch | undefined;
  return clocks.map((stretch, index) => {
    const next = clocks.slice(index + 1, index + 9).filter(isConfirmed);
    const role = live ? roleOf(stretch, live, next, stretches) : 'live';
    const isApart = role === 'new-game' || (live && mayHideChange(live, stretch, stretches));
    const placed = {
      ...stretch,
      game: role === 'new-game' ? game + 1 : game,
      part: isApart ? index : part,
      replay: role === 'replay',
    };
    if (role !== 'replay' && !isStray(stretch, [live, next[0]]))
      [game, part, live] = [placed.game, placed.part, stretch];
    return placed;
  });
}

/** Tells which of the games seen, and which part, lies nearest to any video time. */
export function runsOf(map: SyncMap): Record<'runAt' | 'partAt', (videoTime: number) => number> {
  const clocks = placeInGames(applyCorrections(map));
  return {
    runAt: (videoTime) => nearestTo(clocks, videoTime)?.game ?? 1,
    partAt: (videoTime) => nearestTo(clocks, videoTime)?.part ?? 0,
  };
}

const mayHideChange = (live: Stretch, stretch: Stretch, all: Stretch[]): boolean =>
  Math.abs(clockAt(stretch, stretch.start) - clockAt(live, stretch.start)) > SAME_OFFSET &&
  unseenBetween(all, live.end, stretch.start) > ROOM_FOR_A_CHANGE;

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
  const unseen = (): number => unseenBetween(all, live.end, stretch.start);
  const resumesPause = (): boolean => advance > -3 && advance < 60 && unseen() < LONGEST_UNSEEN_PAUSE;
  if (delay > Math.max(reached, advance > -3 ? LIKELY_PAUSE : SHORTEST_GAME) && !resumesPause())
    return 'new-game';
  if (advance > -3) return 'live';

  if (unseen() > LOST_TRACK) return 'new-game';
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
