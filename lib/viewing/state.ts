import type { StoreApi } from 'zustand/vanilla';
import type { Listing } from '../sources/listing';
import type { Choice, Placement } from '../sources/placement';
import type { FoundGame } from '../sources/source';
import type { Offers, Series } from '../sources/titles/offers';
import type { GameQuery } from '../sources/titles/title';
import type { Answer, Card } from '../storage/card';
import type { Location, UnknownCause } from '../sync/location';
import type { Watching } from '../youtube/protocol';

/** Why a moment has no card. */
export type Obstacle =
  | { kind: 'advert' | 'loading' | 'draft' | 'over' | 'unrecorded' | 'broken' }
  /** The time was counted from a typed one, and a play lies between the two. */
  | { kind: 'unconfirmed' }
  /** `guess` is the clock by the wiki's start link. */
  | { kind: 'no-clock'; cause: UnknownCause | 'break'; guess?: number };

/** Something that the viewer can do to find a game. It is data, so that it can be tried again. */
export type Step =
  | { kind: 'look-up' }
  | { kind: 'search'; text: string }
  | { kind: 'series'; series: Series; number: number }
  | { kind: 'game'; gameId: string; listing: Listing | null; imported: boolean }
  | { kind: 'files'; files: File[] };

/** What a model saw in a frame that has no match data. Nothing in it is checked. */
export interface Description {
  author: string;
  sentences: string[];
  status: 'writing' | 'done' | 'blind' | 'failed';
  error?: unknown;
}

/** The search for a game, from a click that has none until the viewer has one or gives up. */
export interface Finding {
  kind: 'finding';
  /**
   * `unsure`: the video is known but this part is not. `no-data`: the game is known, but has no Riot id. `refuted`: its
   * record is not what the scoreboard shows.
   */
  reason: 'unknown' | 'not-pro' | 'unsure' | 'refuted' | 'wrong' | 'fetching' | 'no-data';
  /** Kept so that it gets its answer. */
  click: Watching;
  /** The series that the title or the scoreboard names. */
  queries: GameQuery[];
  busy: 'video' | 'search' | 'game' | 'files' | null;
  problem: { error: unknown; step: Step } | null;
  /** Null until two teams have been named. `number` is the game that the title or search asked for. */
  offers: (Pick<Offers, 'likely' | 'others'> & { number: number | null }) | null;
  /** The game of the nearest part of the video, which this part may well belong to, or the one that was refuted. */
  neighbour: Pick<Choice, 'gameId' | 'listing' | 'imported'> | null;
  /** A match or a timeline that waits for its other half. */
  half: { file: File; has: 'match' | 'timeline' } | null;
  description: Description | null;
}

/** What a viewing is doing. */
export type Phase =
  | { kind: 'idle' }
  /** Watching more frames, to settle the clock. */
  | { kind: 'reading' }
  /** Moving the video, to find a play in it. */
  | { kind: 'seeking' }
  /** The last click got no card. It is kept, to be answered once the viewer has helped. */
  | { kind: 'blocked'; obstacle: Obstacle; click: Watching | null }
  | Finding;

/** An answer that a model is writing or is yet to write, or one that failed. */
export interface Job {
  cardId: string;
  answer: Answer;
  status: 'writing' | 'failed';
  progress: number | null;
  error?: unknown;
}

export interface ViewingState {
  /** `unknown` is linked to no game yet. */
  availability: 'loading' | 'ready' | 'unknown' | 'broken';
  /** The viewer has asked about this video and it looks like a game, so it is read even with no record. */
  isWatched: boolean;
  phase: Phase;

  title: string;
  /** The playhead, and what the video shows there. */
  time: number;
  isAdvert: boolean;
  location: Location | null;
  placement: Placement;
  /** Two video times with the same part are surely of one game. */
  partAt(time: number): number;
  /** Those of the video's games that have been loaded. */
  games: FoundGame[];
  /** How fetching the timeline of a game that has only its record is going. */
  completion: 'fetching' | 'failed' | null;

  cards: Card[];
  /** The card that a click or Follow along brought last. It is a new object each time. */
  arrival: { cardId: string; isAsked: boolean } | null;
  /** A card's own link seeks back to before it. That card stays on view while the video plays on from `rewatchFrom`. */
  selection: { cardId: string; rewatchFrom?: number } | null;
  /** A question that is being typed. */
  draft: { cardId: string; text: string } | null;
  jobs: Job[];
  /** Follow along has a play to tell, once the clock is confirmed. */
  isFollowHeld: boolean;
  /** Why the last attempt to store something failed. */
  unsaved: 'failed' | 'newer' | null;
}

export type ViewingStore = StoreApi<ViewingState>;

export const IDLE: Phase = { kind: 'idle' };
export const READING: Phase = { kind: 'reading' };

export const firstState = (): ViewingState => ({
  availability: 'loading',
  isWatched: false,
  phase: IDLE,
  title: '',
  time: 0,
  isAdvert: false,
  location: null,
  placement: { kind: 'unknown' },
  partAt: () => 0,
  games: [],
  completion: null,
  cards: [],
  arrival: null,
  selection: null,
  draft: null,
  jobs: [],
  isFollowHeld: false,
  unsaved: null,
});
