import { replayedMoment } from '../analysis/replayed';
import { coverageAt, cutAt } from '../match/cut';
import { guessClock } from '../sources/placement';
import type { Game } from '../match/game';
import type { Watching } from '../messaging';
import type { Card } from '../storage/history';
import type { UnknownCause } from '../sync/location';
import { MAX_CLOCK } from '../sync/reading';
import type { SyncTracker } from '../sync/tracker';
import { placementAt, type OpenVideo } from './open-video';
import type { Hitch } from './store';

export interface Moment {
  game: Game;
  gameSeconds: number;
  replay: Card['replay'];
}

/** The broadcast's clock goes as the Nexus falls, a few seconds before Riot ends the game. */
const CLOCK_GOES_BEFORE_END = 15;
const LONGEST_REPLAY = 180;

function lastLiveBefore(sync: SyncTracker, videoTime: number): number | null {
  for (let back = 1; back <= LONGEST_REPLAY; back++) {
    const earlier = sync.locate(videoTime - back);
    if (earlier.kind === 'live') return earlier.gameSeconds;
  }
  return null;
}

/** Most start links are within a minute of the game's start. */
const SURELY_DRAFT = -60;

/** A start link knows nothing of pauses, so its clock could be minutes into the future. It is only suggested. */
function withoutClock(video: OpenVideo, view: Watching, cause: UnknownCause): Hitch {
  const placement = placementAt(video, view.time);
  const guess = placement.kind === 'listed' ? guessClock(placement.listing, view.time) : null;
  if (guess !== null && guess < SURELY_DRAFT && cause === 'no-clock') return { kind: 'draft' };
  return {
    kind: 'no-clock',
    cause,
    view,
    ...(guess !== null && guess >= 0 && guess <= MAX_CLOCK && { guess }),
  };
}

/** The moment of the game that a look at the player is about, or what stands in the way. */
export function findMoment(video: OpenVideo, game: Game, view: Watching): Moment | Hitch {
  const location = video.sync.locate(view.time);
  if (location.kind === 'unknown') return withoutClock(video, view, location.cause);
  if (location.kind === 'before-game') return { kind: 'draft' };

  const { gameSeconds } = location;
  const clockIsGone = location.kind === 'break' || (location.kind === 'replay' && !location.clockShown);
  const coverage = coverageAt(game, gameSeconds + (clockIsGone ? CLOCK_GOES_BEFORE_END : 0));
  if (coverage !== 'live') return { kind: coverage };
  if (location.kind === 'live') return { game, gameSeconds, replay: null };

  if (location.kind === 'replay' && location.clockShown) {
    const seenLive = cutAt(game, Math.max(gameSeconds, lastLiveBefore(video.sync, view.time) ?? 0));
    return { game, gameSeconds: replayedMoment(seenLive, gameSeconds) ?? gameSeconds, replay: 'shown' };
  }
  const presumed = location.kind === 'replay' ? replayedMoment(cutAt(game, gameSeconds), null) : null;
  return presumed === null
    ? { kind: 'no-clock', cause: 'break', view }
    : { game, gameSeconds: presumed, replay: 'presumed' };
}
