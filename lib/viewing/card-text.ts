import { chosenModel } from '../chosen-model/chosen-model';
import type { Answer, Card } from '../storage/card';
import type { Settings } from '../storage/settings';
import type { Job } from './state';

/** Tells apart the answers of different models, levels and languages. Null when the narrator writes. */
export function answerKey(settings: Settings): string | null {
  const model = chosenModel(settings);
  return model && `${model.cacheKey} ${settings.level} ${settings.language}`;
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
  if (underWay?.sentences.length) return underWay;
  const stored = card.answers.filter((answer) => answer.question === question);
  return stored.findLast(({ finished }) => finished) ?? underWay ?? stored.at(-1);
}

/** The narrator stands in whenever a model has no sentence to show. */
export function textOf(card: Card, jobs: Job[], settings: Settings): { text: string; language: string } {
  const answer = answerOf(card, null, jobs, settings);
  return answer?.sentences.length
    ? { text: answer.sentences.join(' '), language: answer.language }
    : { text: card.narration.join(' '), language: 'en' };
}
