// What an analyst adds to the events. `at` is the frame's time, and a `percent` is whole.
import type { Post } from '../../analysis/lanes';
import type { Side } from '../../match/events';
import type { Role } from '../../match/game';
import type { ChampionTraits, Trait } from '../../match/names/traits';
import type { Cause, Haul, NamedMonster, Place, Straggler, Summary } from './phrases';

export type Plan = Exclude<Trait, 'tank'>;

export type AnalysisHeadline =
  | { kind: 'inPitHeadline' | 'setUpHeadline'; side: Side; monster: NamedMonster }
  | { kind: 'faceOffHeadline'; monster: NamedMonster | null }
  | { kind: 'groupedHeadline'; side: Side }
  | { kind: 'laneHeadline'; side: Side; post: Post }
  | { kind: 'planHeadline'; side: Side; plan: Plan };

/** `means` is what a notable part of the damage was done with. */
interface Blame {
  player: number;
  percent: number;
  means: 'ultimate' | 'ignite' | 'both' | 'none';
}

type DamageSentence =
  | { kind: 'baronHit'; side: Side; victim: number; wasStarted: boolean }
  | { kind: 'turretHit'; victim: number; percent: number }
  | ({ kind: 'killTaken'; killer: number } & Blame)
  | ({ kind: 'killEarned' } & Blame)
  | ({ kind: 'topDamage'; side: Side } & Blame);

type LaneSentence =
  /** `of` is null when the lane's lead is as large as the team's. */
  | { kind: 'leadByLane'; side: Side; post: Post; gold: number; of: number | null; causes: Cause[] }
  | { kind: 'levelDespite'; side: Side; ours: number; theirs: number; causes: Cause[] }
  | { kind: 'farmLead' | 'levelLead'; player: number; rival: number; ours: number; theirs: number }
  | { kind: 'platesTaken'; side: Side; post: Post; count: number }
  | { kind: 'killShare'; player: number; count: number; of: number };

type SightingSentence = { at: number } & (
  | { kind: 'inPit' | 'setUp'; side: Side; count: number; monster: NamedMonster }
  | {
      kind: 'faceOff';
      side: 'blue';
      blue: number;
      red: number;
      isEven: boolean;
      monster: NamedMonster | null;
      place: Place;
      apart: Straggler | null;
    }
  | { kind: 'grouped'; side: Side; count: number; place: Place }
  | { kind: 'splitting' | 'invading' | 'swapped'; player: number; place: Place }
  | { kind: 'lurking'; player: number; rival: number }
  | { kind: 'unspent'; player: number; gold: number }
);

type DraftSentence =
  | { kind: 'teamPlan'; side: Side; plan: Plan; players: number[] }
  | { kind: 'lateDraft'; side: Side; players: number[] }
  | { kind: 'oddPick'; player: number; role: Role }
  | { kind: 'rangeEdge' | 'scalingEdge'; player: number; rival: number }
  | { kind: 'matchup'; role: Role; player: number; rival: number }
  | { kind: 'bans'; side: Side; champions: string[] };

type CatchUpSentence =
  | { kind: 'recently'; seconds: number; summary: Summary }
  /** `at` is the one event's time, or with several the time since which they came. */
  | { kind: 'missed'; at: number; isOne: boolean; hauls: Haul[] };

export type Lesson =
  | { kind: 'goalLesson'; side: 'blue' }
  | { kind: 'goldLesson' | 'laneLesson' | 'visionLesson' }
  | { kind: 'championLesson'; player: number; class: ChampionTraits['class']; trait: Trait | 'none' };

/** For the viewer who follows one player. */
type PlayerSentence =
  | { kind: 'duel'; player: number; rival: number; gold: number; standing: 'ahead' | 'behind' | 'level' }
  | {
      kind: 'partInFight';
      at: number;
      player: number;
      kills: number;
      assists: number;
      died: boolean;
      percent: number | null;
    }
  | { kind: 'noPartInFight'; at: number; player: number };

export type AnalysisSentence =
  | DamageSentence
  | LaneSentence
  | SightingSentence
  | DraftSentence
  | CatchUpSentence
  | Lesson
  | PlayerSentence;
