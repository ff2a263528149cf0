import type { GameEvent } from '../match/events';
import type { Headline } from './kinds/headlines';
import type { Phrase } from './kinds/phrases';
import type { Sentence } from './kinds/sentences';

/** A statement's content, or any part of it. `explains` names a term of its own that a newcomer is told. */
export type Part = (Headline | Sentence | Phrase) & { explains?: string };

export type EventStamp = Pick<GameEvent, 'type' | 'timestamp'>;

/** Something true of a moment, as plain JSON with no language in it. */
export type Statement = (Headline | Sentence) & {
  /** The events that it rests on. Empty where it rests on snapshots, timers or an absence. */
  events: EventStamp[];
  /** Which of a language's phrasings to use. */
  variant: number;
  explains?: string;
};

export interface Story {
  headline: Statement;
  statements: Statement[];
  /** What a newcomer reads in their place, when a lesson is due. */
  taught?: Statement[];
}

/** A fact with its evidence, before it is stated. */
export interface Claim<Fact = Sentence> {
  fact: Fact;
  events: EventStamp[];
}

/** A fact that rests on no event. */
export const bare = <Fact = Sentence>(fact: Fact): Claim<Fact> => ({ fact, events: [] });

/** A headline, and the sentence that says what happened. */
export interface Lead {
  headline: Headline;
  sentence: Sentence;
}

/** A part and all the parts inside it, outermost first. */
export function partsOf(part: Part): Part[] {
  const inner = Object.values(part)
    .flat()
    .filter((value): value is Part => Boolean(value?.kind));
  return [part, ...inner.flatMap(partsOf)];
}
