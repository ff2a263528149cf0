import { chosenModel } from '../chosen-model/chosen-model';
import { formatClock } from '../match/clock';
import type { Game } from '../match/game';
import type { Answer, Card } from '../storage/card';
import type { Settings } from '../storage/settings';
import { storyAfter } from '../story/follow';
import type { Story } from '../story/statement';
import { tryTell, type Audience, type Cast, type Narration } from '../wording/say';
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

export interface Facts extends Narration {
  language: string;
}

const retold = new WeakMap<Card, Story>();

/** A card from before statements keeps its English words. For another language or for speech it is told afresh. */
function storyOfCard(card: Card, game: Game | undefined, { language, isListening }: Audience): Story | null {
  const needsStory = isListening || (language?.code ?? 'en') !== 'en';
  if (card.story || !game || !needsStory) return card.story;
  if (!retold.has(card)) retold.set(card, storyAfter(game, card.gameSeconds, []).story);
  return retold.get(card)!;
}

function worded(story: Story | null, card: Card, game: Game | undefined, audience: Audience): Facts {
  const cast = castOf(card, game);
  const told = story && cast && tryTell(story, cast, audience);
  return told
    ? { ...told, language: audience.language?.code ?? 'en' }
    : { headline: card.headline, sentences: card.narration, language: 'en' };
}

/** `game` is missing while it is not loaded. */
export const factsOf = (card: Card, game: Game | undefined, audience: Audience): Facts =>
  worded(storyOfCard(card, game, audience), card, game, audience);

export function headlineOf(card: Card, game: Game | undefined, audience: Audience): string {
  const story = storyOfCard(card, game, audience);
  return worded(story && { headline: story.headline, statements: [] }, card, game, audience).headline;
}

export const clockOfCard = ({ screen, isBounded, gameSeconds }: Card): string =>
  screen?.clock === null ? '--:--' : `${isBounded ? '≥' : ''}${formatClock(gameSeconds)}`;

/** The statements that a model picked. One that can no longer be worded is left out. */
export const pickedFacts = ({ facts }: Answer, cast: Cast, audience: Audience = {}): string[] =>
  facts.flatMap((fact) => tryTell({ headline: fact, statements: [] }, cast, audience)?.headline ?? []);

/** The take on a card, if it has a sentence to show. */
export function takeOf(card: Card, jobs: Job[], settings: Settings): { author: string; text: string } | null {
  const answer = answerOf(card, null, jobs, settings);
  return answer?.sentences.length ? { author: answer.author, text: answer.sentences.join(' ') } : null;
}
