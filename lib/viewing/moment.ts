import { replayedMoment } from '../analysis/replayed';
import { coverageAt, cutAt } from '../match/cut';
import { isMajor } from '../match/events';
import type { Game } from '../match/game';
import { MAX_CLOCK } from '../screen/reading';
import { guessClock, type Placement } from '../sources/placement';
import type { Card } from '../storage/card';
import type { Location, UnknownCause } from '../sync/location';
import type { Obstacle } from './state';

export interface Moment {
  game: Game;
  gameSeconds: number;
  replay: Card['replay'];
}

/** A video time, and what is known to be on screen then. */
export interface Spot {
  time: number;
  location: Location;
  placement: Placement;
}

/** The broadcast's clock goes as the Nexus falls, a few seconds before Riot ends the game. */
const CLOCK_GOES_BEFORE_END = 15;
/** Most start links are within a minute of the game's start. */
const SURELY_DRAFT = -60;

/** A start link knows nothing of pauses, so its clock could be minutes into the future. It is only suggested. */
function withoutClock({ time, placement }: Spot, cause: UnknownCause): Obstacle {
  const guess = placement.kind === 'listed' ? guessClock(placement.listing, time) : null;
  if (guess !== null && guess < SURELY_DRAFT && cause === 'no-clock') return { kind: 'draft' };
  return { kind: 'no-clock', cause, ...(guess !== null && guess >= 0 && guess <= MAX_CLOCK && { guess }) };
}

/** Whether a pause or a cut since the clock was typed could put a play, or the game's end, on the wrong side of now. */
function needsConfirming(location: Location, game: Game): boolean {
  if (location.kind !== 'live' || location.countedFrom === undefined) return false;
  const clocks = [location.countedFrom, location.gameSeconds];
  const [from, until] = [Math.min(...clocks), Math.max(...clocks)];
  const between = cutAt(game, until).events.filter(({ timestamp }) => timestamp >= (from + 1) * 1000);
  return between.some(isMajor) || coverageAt(game, until) !== 'live';
}

/** The moment of the game that a spot is about, or what stands in the way. `lastLive` is the clock before a replay. */
export function momentAt(spot: Spot, game: Game, lastLive = 0): Moment | Obstacle {
  const { location } = spot;
  if (location.kind === 'unknown') return withoutClock(spot, location.cause);
  if (location.kind === 'before-game') return { kind: 'draft' };
  if (needsConfirming(location, game)) return { kind: 'unconfirmed' };

  const { gameSeconds } = location;
  const clockIsGone = location.kind === 'break' || (location.kind === 'replay' && !location.clockShown);
  const coverage = coverageAt(game, gameSeconds + (clockIsGone ? CLOCK_GOES_BEFORE_END : 0));
  if (coverage !== 'live') return { kind: coverage };
  if (location.kind === 'live') return { game, gameSeconds, replay: null };

  if (location.kind === 'replay' && location.clockShown) {
    const seenLive = cutAt(game, Math.max(gameSeconds, lastLive));
    return { game, gameSeconds: replayedMoment(seenLive, gameSeconds) ?? gameSeconds, replay: 'shown' };
  }
  const presumed = location.kind === 'replay' ? replayedMoment(cutAt(game, gameSeconds), null) : null;
  return presumed === null
    ? { kind: 'no-clock', cause: 'break' }
    : { game, gameSeconds: presumed, replay: 'presumed' };
}
