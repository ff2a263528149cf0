import { briefOf } from '../analysis/brief';
import { narrate } from '../commentary/narrator/narrate';
import { cutAt } from '../match/cut';
import type { Watching } from '../messaging';
import { changeHistory, withCard, type Card } from '../storage/history';
import { useSettings } from '../storage/settings-store';
import type { Moment } from './find-moment';
import { updateVideo, usePanel, videoState } from './store';

const STORED_FRAME_WIDTH = 640;

export const cardOf = (videoId: string, cardId: string): Card | undefined =>
  videoState(videoId).cards.find(({ id }) => id === cardId);

/** The narrator's card for a moment. Answers already written for that moment stay with it. */
export function narratorCard({ game, gameSeconds, replay }: Moment, view: Watching): Card {
  const id = `${game.id}@${gameSeconds}${replay ? '/replay' : ''}`;
  const { headline, sentences } = narrate(
    briefOf(cutAt(game, gameSeconds)),
    useSettings.getState().settings.level,
  );
  const answers = cardOf(view.videoId, id)?.answers ?? [];
  return {
    id,
    gameId: game.id,
    gameSeconds,
    videoTime: view.time,
    replay,
    frame: view.frame,
    headline,
    narration: sentences,
    answers,
  };
}

export function showCard(videoId: string, card: Card): void {
  updateVideo(videoId, { cards: withCard(videoState(videoId).cards, card) });
}

async function shrink(frame: string): Promise<string> {
  const bitmap = await createImageBitmap(await (await fetch(frame)).blob(), {
    resizeWidth: STORED_FRAME_WIDTH,
    resizeQuality: 'medium',
  });
  const canvas = Object.assign(document.createElement('canvas'), {
    width: bitmap.width,
    height: bitmap.height,
  });
  canvas.getContext('2d')!.drawImage(bitmap, 0, 0);
  bitmap.close();
  return canvas.toDataURL('image/jpeg', 0.75);
}

let lastWrite = Promise.resolve();

/** Writes run in order, so that a slow one cannot undo a later one. */
function store(write: () => Promise<void>): Promise<void> {
  lastWrite = lastWrite.then(write).then(
    () => usePanel.setState({ unsaved: false }),
    () => usePanel.setState({ unsaved: true }),
  );
  return lastWrite;
}

export function saveCard(videoId: string, cardId: string): Promise<void> {
  const card = cardOf(videoId, cardId);
  return store(async () => {
    if (!card) return;
    const frame = card.frame && (await shrink(card.frame));
    await changeHistory(videoId, (cards) => withCard(cards, { ...card, frame }));
  });
}

export function removeCards(videoId: string, isUnwanted: (card: Card) => boolean): Promise<void> {
  const without = (cards: Card[]): Card[] => cards.filter((card) => !isUnwanted(card));
  updateVideo(videoId, { cards: without(videoState(videoId).cards) });
  return store(() => changeHistory(videoId, without));
}
