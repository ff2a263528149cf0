import * as z from 'zod/mini';
import { videoRecords } from './video-records';

export const MOST_CARDS_A_VIDEO = 60;
export const MOST_VIDEOS = 30;

/** What a model wrote, as far as it passed the fact check. */
const answerSchema = z.object({
  /** Null for the commentary itself. */
  question: z.nullable(z.string()),
  author: z.string(),
  /** The model, level and language. A finished answer with the same key is not asked for again. */
  key: z.string(),
  language: z.string(),
  sentences: z.array(z.string()),
  withheld: z.int(),
  sawFrame: z.boolean(),
  finished: z.boolean(),
});

const cardSchema = z.object({
  id: z.string(),
  gameId: z.string(),
  gameSeconds: z.int().check(z.gte(0)),
  videoTime: z.number(),
  /** A replay is `presumed` when the broadcast hides its clock. */
  replay: z.nullable(z.enum(['shown', 'presumed'])),
  frame: z.nullable(z.string().check(z.startsWith('data:image/'))),
  headline: z.string(),
  narration: z.array(z.string()),
  answers: z.array(answerSchema),
});

export type Answer = z.infer<typeof answerSchema>;
export type Card = z.infer<typeof cardSchema>;

const storedHistory = z.object({ version: z.literal(1), cards: z.array(z.unknown()) });
const records = videoRecords('history', MOST_VIDEOS);

/** A card that cannot be read is left out alone. */
export const openHistory = (stored: unknown): Card[] =>
  (z.safeParse(storedHistory, stored).data?.cards ?? []).flatMap(
    (card) => z.safeParse(cardSchema, card).data ?? [],
  );

export const withCard = (cards: Card[], card: Card): Card[] =>
  [...cards.filter(({ id }) => id !== card.id), card].slice(-MOST_CARDS_A_VIDEO);

export const clearHistory = records.clear;

export const readHistory = async (videoId: string): Promise<Card[]> =>
  openHistory(await records.read(videoId));

/** Applies a change to what is stored now, since another window's panel may have added to it. */
export const changeHistory = (videoId: string, change: (cards: Card[]) => Card[]): Promise<void> =>
  records.change(videoId, (stored) => ({ version: 1, cards: change(openHistory(stored)) }));
