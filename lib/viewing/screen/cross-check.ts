import { conflictsOf } from '../../analysis/screen/compare';
import { gameIdOf } from '../../sources/placement';
import type { Cards } from '../cards';
import { gameOf } from '../shown';
import type { ViewingStore } from '../state';
import type { Video } from '../video';
import type { ScreenLog } from './log';

/** One conflict may be a misreading. Two must last, and a paused video has no second frame to wait for. */
const CONFLICTS = { lasting: 2, atOnce: 3 };
const LASTING_FRAMES = 3;

export interface CrossCheck {
  /** Holds the record to the scoreboard that was read at a video time. True if that has just refuted it. */
  refutes(time: number): boolean;
  /** The last frame disagreed, so more should be read soon. */
  isInDoubt(): boolean;
}

export function createCrossCheck(
  store: ViewingStore,
  video: Video,
  cards: Cards,
  log: ScreenLog,
): CrossCheck {
  const disagreeing = new Set<number>();
  return {
    isInDoubt: () => disagreeing.size > 0,
    refutes(time) {
      const { location, placement, partAt } = video.spotAt(time);
      const [game, glimpse] = [gameOf(store.getState(), gameIdOf(placement))?.game, log.glimpseAt(time)];
      // With a typed or estimated clock, it may be the clock that is wrong.
      if (!game || !glimpse || location.kind !== 'live' || location.source !== 'read') return false;
      const conflicts = conflictsOf(glimpse, game);
      if (conflicts < CONFLICTS.lasting) disagreeing.clear();
      else disagreeing.add(time);
      if (conflicts < CONFLICTS.atOnce && disagreeing.size < LASTING_FRAMES) return false;
      disagreeing.clear();
      if (!video.refute(game.id, time)) return false;
      cards.remove((card) => card.gameId === game.id && partAt(card.videoTime) === partAt(time));
      return true;
    },
  };
}
