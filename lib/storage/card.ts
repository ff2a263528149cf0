import * as z from 'zod/mini';
import { statementSchema, storySchema } from '../story/schema';

/** More than Follow along makes in two five-game series. */
export const MOST_CARDS_A_VIDEO = 500;
/** A frame takes a hundred times the room of the rest of a card. */
export const MOST_FRAMES_A_VIDEO = 60;
const MOST_OF_A_KIND = 8;

/** What a model wrote, as far as it passed the guard. */
const answerSchema = z.object({
  /** Null for the take on the card itself. */
  question: z.nullable(z.string()),
  author: z.string(),
  /** The model, level and language. A finished answer with the same key is not asked for again. */
  key: z.string(),
  language: z.string(),
  sentences: z.array(z.string()),
  /** The statements that it picked to answer a question. */
  facts: z.array(statementSchema),
  /** The question was about the result, and gets our fixed reply. */
  isDeclined: z.boolean(),
  /** From before takes, when a model retold the facts behind a weaker check. */
  isRetelling: z.boolean(),
  withheld: z.int(),
  sawFrame: z.boolean(),
  finished: z.boolean(),
});

const pair = z.nullable(z.object({ blue: z.number(), red: z.number() }));

/** The scoreboard behind a card that has no match record. */
const screenSchema = z.object({
  /** Null when it was not known, and `gameSeconds` then means nothing. */
  clock: z.nullable(z.number()),
  tags: z.object({ blue: z.string(), red: z.string() }),
  kills: pair,
  towers: pair,
  gold: pair,
  winChance: z.nullable(z.number()),
  trend: z.array(z.array(z.object({ seconds: z.number(), lead: z.number(), winChance: z.number() }))),
});

export const cardSchema = z.object({
  id: z.string(),
  /** Null on a card from the screen. */
  gameId: z.nullable(z.string()),
  screen: z.optional(screenSchema),
  /** The clock was hidden, and `gameSeconds` is the earliest that the scoreboard allows. */
  isBounded: z.optional(z.literal(true)),
  gameSeconds: z.int().check(z.gte(0)),
  /** The clock of the card before, where this one was told to a viewer who had read it. */
  lastCard: z.optional(z.int()),
  videoTime: z.number(),
  /** A replay is `presumed` when the broadcast hides its clock. */
  replay: z.nullable(z.enum(['shown', 'presumed'])),
  frame: z.nullable(z.string().check(z.startsWith('data:image/'))),
  /** Null on a card from before statements. */
  story: z.nullable(storySchema),
  /** The story as first worded, for when it cannot be worded afresh. */
  headline: z.string(),
  narration: z.array(z.string()),
  answers: z.array(answerSchema),
});

export type Answer = z.infer<typeof answerSchema>;
export type Card = z.infer<typeof cardSchema>;

export const isSameAnswer = (a: Answer, b: Answer): boolean =>
  a.key === b.key && a.question?.toLowerCase() === b.question?.toLowerCase();

/** Takes and answers to questions are limited apart. Half an answer never replaces a whole one. */
export function withAnswer(card: Card, answer: Answer): Card {
  const old = card.answers.find((other) => isSameAnswer(other, answer));
  const all = [
    ...card.answers.filter((other) => other !== old),
    old?.finished && !answer.finished ? old : answer,
  ];
  const takes = all.filter(({ question }) => question === null);
  const replies = all.filter(({ question }) => question !== null);
  return { ...card, answers: [takes, replies].flatMap((kind) => kind.slice(-MOST_OF_A_KIND)) };
}

export const finishedAnswer = (card: Card, like: Answer): Answer | undefined =>
  card.answers.find((answer) => answer.finished && isSameAnswer(answer, like));

/** Adds or renews a card. The answers that it already had stay, whichever window wrote them. */
export function withCard(cards: Card[], card: Card): Card[] {
  const answers = cards.find(({ id }) => id === card.id)?.answers ?? [];
  const merged = card.answers.reduce(withAnswer, { ...card, answers });
  const all = [...cards.filter(({ id }) => id !== card.id), merged].slice(-MOST_CARDS_A_VIDEO);
  const overflow = all.filter(({ frame }) => frame).slice(0, -MOST_FRAMES_A_VIDEO);
  return all.map((kept) => (overflow.includes(kept) ? { ...kept, frame: null } : kept));
}
