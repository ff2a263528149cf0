// What the panel shows of a viewing. All of it is worked out from the present state, so none of it can go stale.
import { gameIdOf } from '../sources/placement';
import type { FoundGame } from '../sources/source';
import type { Card } from '../storage/card';
import { momentAt } from './moment';
import type { Obstacle, ViewingState } from './state';

export type Notice = Obstacle | { kind: 'reading' };

const SAME_FRAME = 0.05;
/** A clock shows each second for this long, so a card's own second can begin this much before its frame. */
const ONE_TICK = 1;
/** Past a card's frame, a clock that is worked out afresh can come out this much lower. */
const CLOCK_SLACK = 2;

/** A card with no clock cannot be placed in a game, so it is shown for this long only. */
const CLOCKLESS_FOR = 120;

/** A video that we have no game for is never captured, unless the viewer has asked about it. */
export const isRead = ({ availability, isWatched }: ViewingState): boolean =>
  availability === 'ready' || isWatched;

export const gameOf = ({ games }: ViewingState, gameId: string | null): FoundGame | undefined =>
  games.find(({ game }) => game.id === gameId);

export const rewatchedCard = ({ cards, selection }: ViewingState): Card | undefined =>
  selection?.rewatchFrom === undefined ? undefined : cards.find(({ id }) => id === selection.cardId);

/** The game at the playhead, if it is loaded. */
export const playingGame = (state: ViewingState): FoundGame | undefined =>
  gameOf(state, rewatchedCard(state)?.gameId ?? gameIdOf(state.placement));

/** The clock counts as well as the playhead, since adverts stitched into the video can shift it between visits. */
function isReached(card: Card, { time, location }: ViewingState): boolean {
  const isPast = card.videoTime <= time + SAME_FRAME;
  if (location?.kind !== 'live') return isPast;
  if (isPast) return card.gameSeconds <= location.gameSeconds + CLOCK_SLACK;
  return card.videoTime <= time + ONE_TICK && card.gameSeconds <= location.gameSeconds;
}

function isOfThisGame({ gameId, screen, videoTime }: Card, state: ViewingState): boolean {
  if (!screen) return gameId === playingGame(state)?.game.id;
  const isNear = screen.clock !== null || state.time - videoTime <= CLOCKLESS_FOR;
  return isNear && state.partAt(videoTime) === state.partAt(state.time);
}

/** The cards of this game that the viewer has reached, in video order. Later ones would spoil after a seek back. */
export function reachedCards(state: ViewingState): Card[] {
  const rewatched = rewatchedCard(state);
  return state.cards
    .filter((card) => (card === rewatched || isReached(card, state)) && isOfThisGame(card, state))
    .sort((a, b) => a.videoTime - b.videoTime);
}

function stillStands(obstacle: Obstacle, state: ViewingState): boolean {
  if (obstacle.kind === 'advert') return state.isAdvert;
  if (obstacle.kind === 'broken') return true;
  const { time, location, placement } = state;
  if (obstacle.kind === 'loading') return !location || location.kind === 'unknown';
  const game = playingGame(state)?.game;
  const now = game && location && momentAt({ time, location, placement }, game);
  return !!now && 'kind' in now && now.kind === obstacle.kind;
}

/** Why the last click has no card, for as long as that is true of the picture. */
export function noticeOf(state: ViewingState): Notice | null {
  const { phase } = state;
  if (phase.kind === 'reading') return phase;
  return phase.kind === 'blocked' && stillStands(phase.obstacle, state) ? phase.obstacle : null;
}

/** A click that got no card must not seem to be answered by an older one. */
export function shownCard(state: ViewingState): Card | undefined {
  if (noticeOf(state)) return undefined;
  const reached = reachedCards(state);
  const selected = reached.find(({ id }) => id === state.selection?.cardId);
  if (state.phase.kind !== 'finding') return selected ?? reached.at(-1);
  return selected?.screen && selected;
}
