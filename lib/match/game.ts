import type { GameEvent, Side } from './events';
import type { Gap } from './gaps';
import type { Point } from './map';
import type { PatchNames } from './names/data-dragon';
import type { Patch } from './patch';

export const ROLES = ['top', 'jungle', 'mid', 'bottom', 'support'] as const;

export type Role = (typeof ROLES)[number];

export interface Player {
  /** Riot's participant id: 1-5 are blue and 6-10 red. */
  id: number;
  side: Side;
  /** Without the team's tag. */
  name: string;
  champion: string;
  /** Data Dragon's name for the champion's icon, where known. */
  championIcon: string | null;
  /** Null when the team does not sit in the usual order. */
  role: Role | null;
  /** Has the Magical Footwear rune, whose boots arrive with no event. */
  freeBoots?: true;
  /** Riot's ids. The spells are left out where a rune lets them be swapped. */
  keystone?: number;
  spells?: number[];
}

/** Positions are kept to this many map units, about a champion's width. */
export const POSITION_STEP = 100;

export interface PlayerSnapshot {
  /** Lane and jungle minions. */
  farm: number;
  experience: number;
  unspent: number;
  position: Point | null;
}

/** Riot's snapshot of each minute. The lists run in participant order. */
export interface Frame {
  timestamp: number;
  gold: number[];
  levels: number[];
  /** Missing from a game file of version 1. */
  detail?: PlayerSnapshot[];
}

/** What is known before the game starts. */
export interface Lineup {
  patch: Patch;
  tags: Record<Side, string>;
  players: Player[];
  /** The champions that each side banned. */
  bans?: Record<Side, string[]>;
  /** A `record` has kills, structures and monsters, but no items, wards or skills. */
  detail: 'timeline' | 'record';
  /** The patch's own items, where they have been fetched. They win over the bundled names, and are never stored. */
  shop?: PatchNames['items'];
}

/** A whole game. Times are milliseconds of game clock, and events are in time order. */
export interface Game extends Lineup {
  id: string;
  events: GameEvent[];
  frames: Frame[];
  /** What a damaged timeline leaves out, earliest first. */
  gaps: Gap[];
  endsAt: number;
  /** Where a truncated timeline stops. Null when it covers the whole game. */
  truncatedAt: number | null;
  /** What was wrong with Riot's files, fit to show: they give no time or count. Never stored. */
  warnings?: string[];
}

export type InputFault =
  'unreadable' | 'notRiot' | 'several' | 'mismatch' | 'tooLarge' | 'otherMode' | 'malformed';

/** A fault in the viewer's input, with an English message fit to show as it is, and its kind for other languages. */
export class InputError extends Error {
  override name = 'InputError';
  readonly fault: InputFault;

  constructor(
    message: string,
    { fault = 'malformed', ...options }: ErrorOptions & { fault?: InputFault } = {},
  ) {
    super(message, options);
    this.fault = fault;
  }
}

export function playerOf<Entry>(holder: { players: Entry[] }, id: number): Entry {
  const player = holder.players[id - 1];
  if (!player) throw new RangeError(`No participant ${id}`);
  return player;
}
