import { playsOf } from '../analysis/plays';
import { coverageAt, cutAt } from '../match/cut';
import type { Game } from '../match/game';
import type { Card } from '../storage/card';
import type { Location } from '../sync/location';
import type { Moment } from './moment';

/** A play has ended once nothing has joined it for this many seconds. */
const QUIET = 10;
/** A card up to this long after a play is that play's card. */
const FRESH = 24;

export interface Glance {
  time: number;
  location: Location;
  game: Game | undefined;
  /** The viewer has seeked since the last glance. */
  hasJumped: boolean;
  paused: boolean;
  /** The video has no more frames. */
  hasEnded: boolean;
}

/** A card that is due, and where in the video it belongs. */
export type Due = Moment & { time: number };

export interface Follower {
  glance(now: Glance, cards: Card[]): Due[];
  /** Whether a play has ended by a clock that is not yet confirmed. */
  isHeld(now: Glance): boolean;
  /** Forgets what has been watched. */
  reset(): void;
}

/** Live play that the viewer has watched without a seek or a cut. */
interface Run {
  game: Game;
  from: number;
  /** The last clock that was surely on screen, and its video time. */
  clock: number;
  time: number;
  /** Plays that ended by this clock have had their turn. */
  toldUntil: number;
}

const endsOf = (game: Game, clock: number): number[] =>
  playsOf(cutAt(game, clock))
    .map(({ end }) => Math.floor(end / 1000))
    .sort((a, b) => a - b);

/** Replays hide play but take their time, and a pause holds the clock. Only a cut runs it ahead of the video. */
const continues = (run: Run, clock: number, time: number): boolean =>
  clock >= run.clock - 1 && clock - run.clock <= 1.1 * (time - run.time) + 3;

function dueIn(run: Run, quiet: number, cards: Pick<Card, 'gameId' | 'gameSeconds'>[]): Due[] {
  const { game, clock, time } = run;
  const told = cards.flatMap((card) => (card.gameId === game.id ? card.gameSeconds : []));
  return endsOf(game, clock).flatMap((end) => {
    if (end <= run.toldUntil || end > clock - quiet) return [];
    run.toldUntil = end;
    if (told.some((seconds) => seconds >= end && seconds <= end + FRESH)) return [];
    const gameSeconds = Math.min(clock, Math.max(run.from, end + QUIET));
    told.push(gameSeconds);
    return { game, gameSeconds, replay: null, time: time - (clock - gameSeconds) };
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
      endsOf(run.game, location.gameSeconds).some(
        (end) => end > run!.toldUntil && end <= location.gameSeconds - QUIET,
      ),
    glance({ time, location, game, hasJumped, paused, hasEnded }, cards) {
      if (hasJumped) run = undefined;
      const isLive = location.kind === 'live';
      if (isLive && (!location.settled || location.countedFrom !== undefined)) return [];
      const clock =
        game && isLive && coverageAt(game, location.gameSeconds) === 'live' ? location.gameSeconds : null;
      // The picture has left the play, so what was seen of it is told now.
      if (!game || clock === null) return run ? dueIn(run, 0, cards) : [];
      if (paused && !run) return [];

      const isSameRun = run?.game.id === game.id && continues(run, clock, time);
      const cutShort = run && !isSameRun ? dueIn(run, 0, cards) : [];
      const opening = { from: clock, toldUntil: clock - (run ? 1 : FRESH) };
      run = { ...(isSameRun ? run! : opening), game, clock, time };
      return [...cutShort, ...dueIn(run, hasEnded ? 0 : QUIET, cards)];
    },
  };
}
