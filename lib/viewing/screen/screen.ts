import type { Game } from '../../match/game';
import type { Listing } from '../../sources/listing';
import { gameIdOf } from '../../sources/placement';
import type { FoundGame } from '../../sources/source';
import type { GameQuery } from '../../sources/titles/title';
import type { Card } from '../../storage/card';
import type { Watching } from '../../youtube/protocol';
import type { Cards } from '../cards';
import type { PlaySource } from '../follow-along';
import { linkGame } from '../link-game';
import type { Ports } from '../ports';
import { playingGame } from '../shown';
import type { ViewingStore } from '../state';
import type { Video } from '../video';
import { createCrossCheck } from './cross-check';
import { createScreenLog } from './log';
import { agreeingGame, candidatesOf, queriesOf, type LoadGame } from './pick-game';
import { cardByScore, cardFromScreen, playsOnScreen } from './screen-cards';

/** Seconds of video between routine readings, and between tries at picking a game from them. */
const EVERY = { reading: 0.9, readingOnceAgreed: 5, picking: 10 };

/** All that a viewing does with the scoreboard. Each look that it is given has had its clock read. */
export interface Screen {
  /** Takes a routine look, and says if it has refuted the game in use or picked one. */
  see(view: Watching): Promise<'refuted' | 'picked' | null>;
  refutes(click: Watching): Promise<boolean>;
  /** Links the video to a game that agrees with the frame: one on this computer, or else one of those given. */
  pick(view: Watching, elsewhere?: { candidates: Listing[]; load: LoadGame }): Promise<boolean>;
  queriesOf(click: Watching): Promise<GameQuery[]>;
  cardFor(click: Watching): Promise<Card | null>;
  cardByScore(click: Watching, game: Game): Promise<Card | null>;
  playsUntil(time: number): PlaySource;
  forget(): void;
}

export function createScreen(ports: Ports, store: ViewingStore, video: Video, cards: Cards): Screen {
  const log = createScreenLog(ports, video);
  const check = createCrossCheck(store, video, cards, log);
  const loaded = new Map<string, FoundGame>();
  let pickedAt = -Infinity;

  const queries = async (view: Watching): Promise<GameQuery[]> => queriesOf(view.title, await log.read(view));

  const pick: Screen['pick'] = async (view, elsewhere) => {
    pickedAt = view.time;
    const board = await log.read(view);
    const location = video.sync().locate(view.time);
    // What looks like a replay may be the next game of some highlights.
    if (!board || !(location.kind === 'live' || (location.kind === 'replay' && location.clockShown)))
      return false;
    const { candidates, load } = elsewhere ?? {
      candidates: await candidatesOf(video.links(), await queries(view), ports.local),
      load: ports.local.game,
    };
    const picked = await agreeingGame(
      { time: view.time, clock: location.gameSeconds, board },
      candidates,
      async (wanted) => {
        const found = loaded.get(wanted.gameId) ?? (await load(wanted));
        if (found) loaded.set(wanted.gameId, found);
        return found;
      },
    );
    // The viewer may have chosen a game meanwhile.
    if (!picked || gameIdOf(video.spotAt(view.time).placement)) return false;
    loaded.clear();
    linkGame({ video, cards, state: store.getState }, view, picked);
    return true;
  };

  return {
    pick,
    queriesOf: queries,
    async see(view) {
      const state = store.getState();
      const isAgreed = playingGame(state) && !check.isInDoubt();
      const isClockSure = state.location?.kind === 'live' && state.location.settled;
      if (!isClockSure || log.sinceLastRead(view.time) < (isAgreed ? EVERY.readingOnceAgreed : EVERY.reading))
        return null;
      await log.read(view);
      if (check.refutes(view.time)) return 'refuted';
      const mayPick = !gameIdOf(state.placement) && Math.abs(view.time - pickedAt) >= EVERY.picking;
      return mayPick && (await pick(view)) ? 'picked' : null;
    },
    refutes: async (click) => !!(await log.read(click)) && check.refutes(click.time),
    cardFor: (click) => cardFromScreen(click, video, log),
    cardByScore: (click, game) => cardByScore(click, game, log),
    playsUntil: (time) => playsOnScreen(time, log),
    forget: log.clear,
  };
}
