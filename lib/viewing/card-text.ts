import { chosenModel } from '../chosen-model/chosen-model';
import { formatClock } from '../match/clock';
import type { Answer, Card } from '../storage/card';
import type { Settings } from '../storage/settings';
import { tryTell, type Cast, type Level, type Narration } from '../wording/say';
import type { Job } from './state';

/** Tells apart the answers of different models, levels and languages. Null when no model is chosen. */
export function answerKey(settings: Settings): string | null {
  const model = chosenModel(settings);
  return model && `take ${model.cacheKey} ${settings.level} ${settings.language}`;
}

/** The work on one of a card's answers. The failure of a model that is no longer chosen is old news. */
export const jobOf = (
  card: Card,
  question: string | null,
  jobs: Job[],
  settings: Settings,
): Job | undefined =>
  jobs.findLast(
    ({ cardId, answer, status }) =>
      cardId === card.id &&
      answer.question === question &&
      (status === 'writing' || answer.key === answerKey(settings)),
  );

/** A finished answer stays until its successor has something to show, and comes back if that breaks off. */
export function answerOf(
  card: Card,
  question: string | null,
  jobs: Job[],
  settings: Settings,
): Answer | undefined {
  if (question === null && !answerKey(settings)) return undefined;
  const job = jobOf(card, question, jobs, settings);
  const underWay = job?.status === 'writing' ? job.answer : undefined;
  if (underWay && underWay.sentences.length + underWay.facts.length > 0) return underWay;
  const stored = card.answers.filter((answer) => answer.question === question);
  return stored.findLast(({ finished }) => finished) ?? underWay ?? stored.at(-1);
}

export const castOf = ({ screen }: Card, game: Cast | undefined): Cast | undefined =>
  screen ? { tags: screen.tags, players: [] } : game;

/** A card's facts in the viewer's level. `game` is missing while it is not loaded. */
export function factsOf(card: Card, game: Cast | undefined, level: Level): Narration {
  const cast = castOf(card, game);
  return (
    (card.story && cast && tryTell(card.story, cast, level)) ?? {
      headline: card.headline,
      sentences: card.narration,
    }
  );
}

export const clockOfCard = ({ screen, isBounded, gameSeconds }: Card): string =>
  screen?.clock === null ? '--:--' : `${isBounded ? '≥' : ''}${formatClock(gameSeconds)}`;

/** The statements that a model picked. One that can no longer be worded is left out. */
export const pickedFacts = ({ facts }: Answer, cast: Cast, level: Level): string[] =>
  facts.flatMap((fact) => tryTell({ headline: fact, statements: [] }, cast, level)?.headline ?? []);

/** The take on a card, if it has a sentence to show. */
export function takeOf(card: Card, jobs: Job[], settings: Settings): { author: string; text: string } | null {
  const answer = answerOf(card, null, jobs, settings);
  return answer?.sentences.length ? { author: answer.author, text: answer.sentences.join(' ') } : null;
}

export const headlineOf = (card: Card, cast: Cast | undefined, level: Level): string =>
  factsOf({ ...card, story: card.story && { headline: card.story.headline, statements: [] } }, cast, level)
    .headline;
