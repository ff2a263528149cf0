import { briefOf, type Brief } from '../analysis/brief';
import { cutAt } from '../match/cut';
import type { Game } from '../match/game';
import { withCard, type Card } from '../storage/card';
import { storyAfter } from '../story/follow';
import { tell } from '../wording/say';
import type { Moment } from './moment';
import type { Ports } from './ports';
import { createSave } from './saving';
import type { ViewingStore } from './state';

/** A video's cards, on view and in storage. */
export interface Cards {
  find(cardId: string): Card | undefined;
  put(card: Card): void;
  remove(isUnwanted: (card: Card) => boolean): void;
}

export const briefOfCard = ({ gameSeconds, lastCard }: Card, game: Game): Brief =>
  briefOf(cutAt(game, gameSeconds), lastCard);

/** It leaves out what the video's earlier `cards` have told, except in a replay, which is for telling it again. */
export function cardOf(
  { game, gameSeconds, replay }: Moment,
  { time, frame }: { time: number; frame: string | null },
  cards: Card[],
): Card {
  const read = cards.flatMap(({ story, ...card }) =>
    story && card.gameId === game.id && !card.replay && !replay
      ? { story, gameSeconds: card.gameSeconds }
      : [],
  );
  const { brief, story } = storyAfter(game, gameSeconds, read);
  const { headline, sentences } = tell(story, game);
  return {
    id: `${game.id}@${gameSeconds}${replay ? '/replay' : ''}`,
    gameId: game.id,
    gameSeconds,
    ...(brief.since !== null && { lastCard: Math.floor(brief.since / 1000) }),
    videoTime: time,
    replay,
    frame,
    story,
    headline,
    narration: sentences,
    answers: [],
  };
}

export function createCards(videoId: string, ports: Ports, store: ViewingStore): Cards {
  const save = createSave(store);
  const changeStored = (change: (cards: Card[]) => Card[]): Promise<void> =>
    ports.storage.changeHistory({ videoId, title: store.getState().title }, change);
  const find = (cardId: string): Card | undefined => store.getState().cards.find(({ id }) => id === cardId);
  return {
    find,
    put(card) {
      store.setState(({ cards }) => ({ cards: withCard(cards, card) }));
      void save(async () => {
        const frame = card.frame && (await ports.shrink(card.frame));
        // The history may have been cleared meanwhile.
        if (find(card.id)) await changeStored((cards) => withCard(cards, { ...card, frame }));
      });
    },
    remove(isUnwanted) {
      const ids = new Set(store.getState().cards.flatMap((card) => (isUnwanted(card) ? card.id : [])));
      if (ids.size === 0) return;
      const without = (cards: Card[]): Card[] => cards.filter(({ id }) => !ids.has(id));
      store.setState(({ cards }) => ({ cards: without(cards) }));
      void save(() => changeStored(without));
    },
  };
}
