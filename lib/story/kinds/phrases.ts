import type { Element, Lane, Monster, Side, Structure, Ward } from '../../match/events';

export interface Place {
  kind: 'place';
  /** `laneEnd` is well inside the owner's half of a lane. */
  area: 'base' | 'lane' | 'laneEnd' | 'underTurret' | 'dragonPit' | 'baronPit' | 'river' | 'jungle';
  /** For the river and the jungle, the half of the map. */
  lane: Lane | null;
  owner: Side | null;
  /** The fight moved, so not every kill was just there. */
  around: boolean;
}

export interface NamedMonster {
  kind: 'monster';
  monster: Monster;
  element: Element | null;
  soul: boolean;
}

export interface NamedStructure {
  kind: 'structure';
  lane: Lane;
  structure: Structure;
  owner: Side | null;
}

/** Something that a side took. */
export type Spoil =
  | NamedMonster
  | NamedStructure
  | { kind: 'grubs'; count: number }
  | { kind: 'monsters'; monster: Monster; count: number }
  | { kind: 'nexusTurrets'; count: number; isSecond: boolean }
  | { kind: 'turrets' | 'inhibitors'; count: number; lane: Lane | null }
  | { kind: 'inhibitorBehind' };

/** A structure that a side can attack next. */
export type Target = NamedStructure | { kind: 'nexusGuard'; count: number };

/** The best of some gains, short enough for a headline. */
export interface Prize {
  kind: 'prize';
  what: Monster | 'soul' | 'nexusTurret' | 'inhibitor' | 'turret' | 'kill';
  count: number;
}

/** The kills and turrets of one change of the scoreboard. `answer` is what the other side got. */
export interface Gains {
  kind: 'gains';
  side: Side;
  prizes: Prize[];
  answer: Prize[];
}

export interface Haul {
  kind: 'haul';
  side: Side;
  spoils: Spoil[];
}

/** The player who did most of the killing. */
export interface Star {
  kind: 'star';
  player: number;
  kills: number;
  all: boolean;
}

export interface Blow {
  kind: 'blow';
  killer: number;
  victim: number;
}

/** Where some gold came from. With `isMore` the count is a difference. */
export type Cause =
  | { kind: 'countCause'; what: 'kill' | 'plate' | 'turret' | 'minion'; count: number; isMore: boolean }
  | { kind: 'farmCause'; ours: number; theirs: number };

/** A player who is far from the rest. */
export interface Straggler {
  kind: 'straggler';
  player: number;
  place: Place;
  hasTeleport: boolean;
}

export interface NamedItem {
  kind: 'item';
  id: number;
  name: string | null;
}

/** Kills for and against a side. */
export interface Score {
  side: Side;
  won: number;
  lost: number;
}

/** A whole play as one clause. `answer` is what the other side took meanwhile. */
export type Summary =
  | { kind: 'tradeSummary'; first: Summary; second: Summary }
  | { kind: 'haulsSummary'; hauls: Haul[] }
  | { kind: 'evenSummary'; place: Place }
  | { kind: 'deathSummary'; victim: number; place: Place }
  | { kind: 'haulSummary'; haul: Haul; answer: Haul | null; deaths: number }
  | ({ kind: 'fightSummary'; place: Place; spoils: Spoil[]; answer: Haul | null } & Score)
  | { kind: 'killSummary'; killer: number; victim: number; solo: boolean; place: Place }
  | {
      kind: 'killsSummary';
      side: Side;
      victims: number[];
      place: Place | null;
      spoils: Spoil[];
      answer: Haul | null;
    };

/** Where a gold lead comes from, or what the other side has to show instead. */
export type LeadDetail =
  | { kind: 'butSoul'; side: Side }
  | { kind: 'butDragons' | 'butKills' | 'andTurrets' | 'andKills'; side: Side; ours: number; theirs: number }
  | { kind: 'laneGap'; player: number; rival: number; gold: number };

/** One event of the timeline. */
export type Deed =
  | { kind: 'killDeed'; player: number | null; victim: number }
  | { kind: 'buildingDeed'; player: number | null; side: Side; lane: Lane; structure: Structure }
  | { kind: 'monsterDeed'; player: number | null; side: Side | null; monster: Spoil }
  | { kind: 'monsterLeaves'; monster: NamedMonster }
  | { kind: 'wardDeed'; player: number | null; ward: Ward; cleared: boolean }
  | {
      kind: 'itemDeed';
      player: number | null;
      item: NamedItem;
      act: 'buy' | 'sell' | 'use' | 'undoPurchase' | 'undoSale';
    }
  | { kind: 'skillDeed'; player: number | null; slot: number; evolves: boolean }
  | { kind: 'levelDeed'; player: number | null; level: number }
  | { kind: 'featDeed'; player: number | null; feat: 'firstBlood' | 'multi' | 'ace' }
  | { kind: 'formDeed'; player: number | null }
  | { kind: 'plateDeed'; side: Side; lane: Lane }
  | { kind: 'soulDeed'; side: Side | null; element: Element | null }
  | {
      kind: 'gameDeed';
      what: 'feats' | 'bountiesStart' | 'bountiesEnd' | 'pause' | 'begin' | 'resume' | 'end';
    };

export interface KillDetail {
  kind: 'killDetail';
  place: Place;
  credited: boolean;
  helpers: number[];
}

/** A part of a statement, which is no sentence alone. */
export type Phrase =
  | Place
  | Spoil
  | Target
  | Prize
  | Gains
  | Cause
  | Straggler
  | Haul
  | Star
  | Blow
  | NamedItem
  | Summary
  | LeadDetail
  | Deed
  | KillDetail;
