import { playsOf } from '../analysis/plays';
import { coverageAt, cutAt } from '../match/cut';
import type { Game } from '../match/game';
import type { Card } from '../storage/card';
import type { Location } from '../sync/location';
import { cardOf } from './cards';

/** A play has ended once nothing has joined it for this many seconds. */
const QUIET = 10;
/** A card up to this long after a play is that play's card. */
const FRESH = 24;

/** Where the plays come from: a game's record, or the scoreboard. */
export interface PlaySource {
  gameId: string | null;
  covers(clock: number): boolean;
  /** The clocks at which the plays so far ended, in order. */
  endsBy(clock: number): number[];
  cardAt(clock: number, time: number, cards: Card[]): Card | null;
}

export const playsOnRecord = (game: Game): PlaySource => ({
  gameId: game.id,
  covers: (clock) => coverageAt(game, clock) === 'live',
  endsBy: (clock) =>
    playsOf(cutAt(game, clock))
      .map(({ end }) => Math.floor(end / 1000))
      .sort((a, b) => a - b),
  cardAt: (gameSeconds, time, cards) =>
    cardOf({ game, gameSeconds, replay: null }, { time, frame: null }, cards),
});

export interface Glance {
  time: number;
  location: Location;
  source: PlaySource | undefined;
  /** The viewer has seeked since the last glance. */
  hasJumped: boolean;
  paused: boolean;
  /** The video has no more frames. */
  hasEnded: boolean;
}

export interface Follower {
  /** Gives the cards that are due. */
  glance(now: Glance, cards: Card[]): Card[];
  /** Whether a play has ended by a clock that is not yet confirmed. */
  isHeld(now: Glance): boolean;
  /** Forgets what has been watched. */
  reset(): void;
}

/** Live play that the viewer has watched without a seek or a cut. */
interface Run {
  source: PlaySource;
  from: number;
  /** The last clock that was surely on screen, and its video time. */
  clock: number;
  time: number;
  /** Plays that ended by this clock have had their turn. */
  toldUntil: number;
}

/** Replays hide play but take their time, and a pause holds the clock. Only a cut runs it ahead of the video. */
const continues = (run: Run, clock: number, time: number): boolean =>
  clock >= run.clock - 1 && clock - run.clock <= 1.1 * (time - run.time) + 3;

function dueIn(run: Run, quiet: number, cards: Card[]): Card[] {
  const { source, clock, time } = run;
  const known = cards.filter(({ gameId }) => gameId === source.gameId);
  return source.endsBy(clock).flatMap((end) => {
    if (end <= run.toldUntil || end > clock - quiet) return [];
    run.toldUntil = end;
    if (known.some(({ gameSeconds }) => gameSeconds >= end && gameSeconds <= end + FRESH)) return [];
    const gameSeconds = Math.min(clock, Math.max(run.from, end + QUIET));
    const card = source.cardAt(gameSeconds, time - (clock - gameSeconds), known);
    if (card) known.push(card);
    return card ?? [];
  });
}

/** Works out which plays the viewer has watched to their end, and catches up on any that it could not tell at the time. */
export function createFollower(): Follower {
  let run: Run | undefined;
  return {
    reset: () => (run = undefined),
    isHeld: ({ location }) =>
      !!run &&
      location.kind === 'live' &&
      location.countedFrom !== undefined &&
      run.source
        .endsBy(location.gameSeconds)
        .some((end) => end > run!.toldUntil && end <= location.gameSeconds - QUIET),
    glance({ time, location, source, hasJumped, paused, hasEnded }, cards) {
      if (hasJumped) run = undefined;
      const isLive = location.kind === 'live';
      if (isLive && (!location.settled || location.countedFrom !== undefined)) return [];
      const clock = isLive && source?.covers(location.gameSeconds) ? location.gameSeconds : null;
      // The picture has left the play, so what was seen of it is told now.
      if (!source || clock === null) return run ? dueIn(run, 0, cards) : [];
      if (paused && !run) return [];

      const isSameRun = run?.source.gameId === source.gameId && continues(run, clock, time);
      const cutShort = run && !isSameRun ? dueIn(run, 0, cards) : [];
      const opening = { from: clock, toldUntil: clock - (run ? 1 : FRESH) };
      run = { ...(isSameRun ? run! : opening), source, clock, time };
      return [...cutShort, ...dueIn(run, hasEnded ? 0 : QUIET, cards)];
    },
  };
}
