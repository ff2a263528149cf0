import * as z from 'zod/mini';
import { changed, defineFormat, valueOf } from '../formats/format';
import { cardSchema, type Card } from './card';
import { videoRecords } from './video-records';

export const MOST_VIDEOS = 30;

/** A card that cannot be read is left out alone. */
const cardsSchema = z.pipe(
  z.array(z.unknown()),
  z.transform((cards) => cards.flatMap((card) => z.safeParse(cardSchema, card).data ?? [])),
);

const firstCardSchema = z.looseObject({ answers: z.array(z.looseObject({})) });

function withoutStatements(stored: unknown): unknown {
  const card = z.safeParse(firstCardSchema, stored).data;
  const answers = card?.answers.map((answer) => ({
    ...answer,
    facts: [],
    isDeclined: false,
    isRetelling: true,
  }));
  return { ...card, story: null, answers };
}

const format = defineFormat(z.object({ title: z.string(), cards: cardsSchema }), [
  (older) => ({ title: '', cards: z.parse(z.array(z.unknown()), older.cards).map(withoutStatements) }),
]);
const records = videoRecords('history', MOST_VIDEOS);

export interface WatchedVideo {
  videoId: string;
  /** Empty when not known. */
  title: string;
}

export const openHistory = (stored: unknown): Card[] => valueOf(format, stored)?.cards ?? [];

export const readHistory = async (videoId: string): Promise<Card[]> =>
  openHistory(await records.read(videoId));

/** Applies a change to what is stored now, since another window's panel may have added to it. */
export const changeHistory = (
  { videoId, title }: { videoId: string; title: string },
  change: (cards: Card[]) => Card[],
): Promise<void> =>
  records.change(videoId, (stored) => {
    const record = changed(format, stored, (old) => ({
      title: title || (old?.title ?? ''),
      cards: change(old?.cards ?? []),
    }));
    return record.cards.length > 0 ? record : undefined;
  });

/** The last watched first. */
export async function listHistory(): Promise<WatchedVideo[]> {
  const videos: WatchedVideo[] = [];
  for (const videoId of await records.ids()) {
    const history = valueOf(format, await records.read(videoId));
    if (history?.cards.length) videos.push({ videoId, title: history.title });
  }
  return videos;
}

export const removeHistory = (videoId: string): Promise<void> => records.change(videoId, () => undefined);

export const clearHistory = records.clear;
