import type { Headline } from './kinds/headlines';
import type { Sentence } from './kinds/sentences';
import { partsOf, type Part, type Story } from './statement';

/** What a viewer has read on a game's earlier cards. */
export interface Memory {
  isFirstCard: boolean;
  knows(fact: Headline | Sentence): boolean;
  /** The terms that have been explained. */
  terms: Set<string>;
}

const UNSAID = ['events', 'variant', 'explains', 'follows'];
const RECENT_CARDS = 4;

/** These go on being true with other figures, so a topic that is on one of the last few cards counts as told. */
// prettier-ignore
const TOPICS: Partial<Record<Part['kind'], string>> = {
  goldLead: 'lead', leadHeld: 'lead', leadKept: 'lead', goldLevel: 'level', goldStaysLevel: 'level',
  goldLevelKills: 'level', goldLevelDragons: 'level', levelDespite: 'why level', leadByLane: 'lane', farmLead: 'farm',
  levelLead: 'levels', killShare: 'share', platesTaken: 'plates', bounty: 'bounty', unspent: 'unspent', swapped: 'swap',
  soulPoint: 'soul',
};

/** What tells two statements apart, whatever their phrasing and glosses. */
export const contentOf = (fact: object): string =>
  JSON.stringify(fact, (key, value: unknown) => (UNSAID.includes(key) ? undefined : value));

const topicOf = (part: Part): string | undefined =>
  TOPICS[part.kind] && TOPICS[part.kind] + JSON.stringify(part, ['side', 'sides', 'player', 'post']);

interface Gist {
  contents: string[];
  topics: (string | undefined)[];
  terms: string[];
}

const gists = new WeakMap<Story, Gist>();

function gistOf(story: Story): Gist {
  if (!gists.has(story)) {
    const parts = [...story.statements, ...(story.taught ?? [])].flatMap(partsOf);
    const terms = (story.taught ?? story.statements)
      .flatMap(partsOf)
      .flatMap(({ explains }) => explains ?? []);
    gists.set(story, { contents: parts.map(contentOf), topics: parts.map(topicOf), terms });
  }
  return gists.get(story)!;
}

export function memoryOf(earlier: Story[]): Memory {
  const read = earlier.map(gistOf);
  const contents = new Set(read.flatMap((gist) => gist.contents));
  const topics = new Set(read.slice(-RECENT_CARDS).flatMap((gist) => gist.topics));
  return {
    isFirstCard: earlier.length === 0,
    knows: (fact) => contents.has(contentOf(fact)) || (fact.kind in TOPICS && topics.has(topicOf(fact))),
    terms: new Set(read.flatMap((gist) => gist.terms)),
  };
}
