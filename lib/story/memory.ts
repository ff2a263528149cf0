import type { Headline } from './kinds/headlines';
import type { Sentence } from './kinds/sentences';
import { partsOf, type Story } from './statement';

/** What a viewer has read on a game's earlier cards. */
export interface Memory {
  isFirstCard: boolean;
  knows(fact: Headline | Sentence): boolean;
  /** The terms that have been explained. */
  terms: Set<string>;
}

const UNSAID = ['events', 'variant', 'explains', 'follows'];
/** These go on being true with other figures, so they count as told on the last few cards. */
const RUNNING = new Set(['farmLead', 'levelLead', 'killShare', 'platesTaken', 'bounty', 'leadByLane', 'levelDespite']);
const RECENT_CARDS = 4;

/** What tells two statements apart, whatever their phrasing and glosses. */
export const contentOf = (fact: object): string =>
  JSON.stringify(fact, (key, value: unknown) => (UNSAID.includes(key) ? undefined : value));

const topicOf = (fact: object): string =>
  JSON.stringify(fact, ['kind', 'side', 'player', 'post']);

export function memoryOf(earlier: Story[]): Memory {
  const partsIn = (stories: Story[]) =>
    stories.flatMap(({ statements, taught = [] }) => [...statements, ...taught]).flatMap(partsOf);
  const parts = partsIn(earlier);
  const contents = new Set(parts.map(contentOf));
  const topics = new Set(partsIn(earlier.slice(-RECENT_CARDS)).map(topicOf));
  const read = earlier.flatMap(({ statements, taught }) => taught ?? statements).flatMap(partsOf);
  return {
    isFirstCard: earlier.length === 0,
    knows: (fact) => contents.has(contentOf(fact)) || (RUNNING.has(fact.kind) && topics.has(topicOf(fact))),
    terms: new Set(read.flatMap(({ explains }) => explains ?? [])),
  };
}
