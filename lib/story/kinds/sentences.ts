import type { Lane, Side } from '../../match/events';
import type { Role } from '../../match/game';
import type { Gap } from '../../match/gaps';
import type { AnalysisSentence } from './analysis';
import type {
  Blow,
  Deed,
  Haul,
  KillDetail,
  LeadDetail,
  NamedItem,
  NamedMonster,
  Place,
  Score,
  Spoil,
  Star,
  Summary,
  Target,
} from './phrases';
import type { ScreenSentence } from './screen';

// Players are participant ids. Gold and `seconds` are already rounded, and `at` is milliseconds of game clock.

interface Killing {
  killer: number;
  victim: number;
  place: Place;
}

type KillSentence =
  | { kind: 'death'; victim: number; place: Place }
  | ({ kind: 'soloKill' } & Killing)
  | ({ kind: 'catch'; side: Side } & Killing)
  | ({ kind: 'assistedKill'; helpers: number[] } & Killing)
  | ({ kind: 'groupKill'; side: Side; attackers: number[] } & Killing)
  | { kind: 'gankKill'; killer: number; victim: number; lane: Lane; dive: boolean; helpers: number[] }
  | { kind: 'gankAssist'; ganker: number; killer: number; victim: number; lane: Lane; dive: boolean };

type FightSentence =
  | ({ kind: 'killAnswered'; avenger: number; avenged: number; isRevenge: boolean } & Killing)
  | { kind: 'evenSoFar'; place: Place; latest: Blow; kills: number }
  | ({ kind: 'aheadSoFar'; place: Place; latest: Blow } & Score)
  | { kind: 'fightDrawn'; place: Place; kills: number }
  | ({ kind: 'ace'; place: Place; star: Star | null } & Score)
  | { kind: 'cleanFight'; side: Side; victims: number[]; place: Place; isGank: boolean; star: Star | null }
  | ({ kind: 'fightTurned'; victim: number; place: Place; isTeamfight: boolean } & Score)
  | { kind: 'fightVictims'; side: Side; victims: number[]; place: Place; loss: number }
  | ({ kind: 'fightWon'; place: Place; isTeamfight: boolean; star: Star | null } & Score);

type ObjectiveSentence =
  | { kind: 'monsterTaken'; side: Side; player: number | null; monster: NamedMonster }
  | { kind: 'soulTaken'; side: Side; monster: NamedMonster }
  | { kind: 'nthDragon'; side: Side; player: number; monster: NamedMonster; nth: number }
  | { kind: 'spoilsTaken'; side: Side; spoils: Spoil[] }
  | {
      kind: 'structuresTaken';
      side: Side;
      player: number | null;
      spoils: Spoil[];
      note: 'first' | 'lastOuter' | 'crowd' | 'none';
      crowd: number;
    };

type PlaySentence =
  | { kind: 'trade'; first: Summary; second: Summary; isFar: boolean }
  | { kind: 'bothTook' | 'bothTookToo'; first: Haul; second: Haul }
  | { kind: 'haulThenFighting'; haul: Haul; place: Place; side: Side | null; won: number; lost: number }
  | { kind: 'haulThenDraw' | 'haulThenAce'; haul: Haul; place: Place }
  | ({ kind: 'haulThenLoss' | 'haulThenWin' | 'monsterIntoWin'; haul: Haul; place: Place } & Score)
  | { kind: 'haulThenKill'; haul: Haul; blow: Blow; place: Place; isGain: boolean }
  | { kind: 'wentOn' | 'stillTook' | 'followedUp'; side: Side; spoils: Spoil[] }
  | { kind: 'otherPlay'; summary: Summary; isEarlier: boolean };

export type StakesSentence =
  | { kind: 'survivors'; side: Side; players: number[]; defending: boolean }
  | { kind: 'streakEnded'; player: number; count: number; gold: number | null }
  | { kind: 'killCount' | 'deathCount'; player: number; count: number }
  | { kind: 'alreadyDead'; player: number }
  | { kind: 'alreadyShort'; side: Side; count: number }
  | { kind: 'hadBaronBuff'; side: Side }
  | { kind: 'duelEdge'; player: number; over: number; by: number; what: 'levels' | 'items' }
  | { kind: 'teamEdge'; side: Side; by: number; what: 'levels' | 'items' }
  | { kind: 'turretCount'; side: Side; ours: number; theirs: number }
  | { kind: 'turretsTied'; count: number };

/** What a play did to the gold. `follows` is the clause before it in the sentence, and whom that is about. */
export type Swing = { follows: 'nothing' | 'sameSide' | 'another' } & (
  | { kind: 'goldStaysLevel' }
  | { kind: 'goldLevelled'; side: Side }
  | { kind: 'leadChanged' | 'leadTaken' | 'leadKept' | 'leadHeld'; side: Side; gold: number }
  | { kind: 'leadMoved'; side: Side; gold: number; before: number; how: 'shrunk' | 'grown' | 'jumped' }
);

type StandingSentence =
  | { kind: 'goldLead'; side: Side; gold: number; detail: LeadDetail | null }
  | { kind: 'goldLevel' }
  | { kind: 'goldLevelDragons'; side: Side; ours: number; theirs: number }
  | { kind: 'goldLevelKills'; side: Side | null; ours: number; theirs: number };

type LullSentence =
  | { kind: 'takingPositions' | 'wavesOut' }
  | { kind: 'itemCompleted'; player: number; item: NamedItem; nth: number | null }
  | { kind: 'levelSix'; player: number; rival: number | null; rivalLevel: number | null }
  | { kind: 'wardsCleared'; side: Side; count: number };

export type NewsSentence =
  | { kind: 'soulHeld' | 'featsWon'; side: Side }
  | { kind: 'nexusTurretBack'; side: Side; which: 'one' | 'twin' | 'both' }
  /** `reward` is the role again where timelines bear its reward out. */
  | { kind: 'questDone'; player: number; role: Role; reward: 'top' | 'mid' | 'bottom' | 'unknown' }
  | { kind: 'questsDone'; players: number[] }
  | { kind: 'moreNews'; first: NewsSentence; second: NewsSentence };

type GapSentence =
  | { kind: 'gapOpen' | 'gaps'; at: number }
  | { kind: 'gap'; missing: Gap['missing']; at: number; until: number }
  | { kind: 'totalsUnsure' };

/** `dead` are those of the weaker side who have yet to respawn. */
type OutlookSentence =
  | { kind: 'nexusUndefended'; side: Side; count: number }
  | { kind: 'nexusExposed'; side: Side; seconds: number | null }
  | { kind: 'shortHanded'; side: Side; dead: number[]; seconds: number }
  | { kind: 'monsterWindow'; side: Side; dead: number[]; monster: NamedMonster }
  | { kind: 'siegeWindow'; side: Side; dead: number[]; target: Target }
  | { kind: 'elderBuff' | 'heraldInHand' | 'allLanesOpen'; side: Side }
  | { kind: 'baronBuff'; side: Side; seconds: number; holders: number }
  | { kind: 'soulPoint'; sides: Side[]; seconds: number | null }
  | { kind: 'lanesOpen'; side: Side; lanes: Lane[]; seconds: number | null }
  | {
      kind: 'spawnLater' | 'spawnVision' | 'spawnShop' | 'spawnRisk' | 'spawnPush';
      monster: NamedMonster;
      again: boolean;
      seconds: number;
    }
  | { kind: 'dragonUp'; monster: NamedMonster }
  | { kind: 'bounty'; player: number; count: number }
  | { kind: 'junglers'; player: number; rival: number };

type Counted = 'kills' | 'turrets' | 'inhibitors' | 'dragons' | 'barons';

/** Offered to a follow-up question. Few of them go on a card. */
export type RecordSentence =
  | { kind: 'tally'; what: Counted; side: Side; ours: number; theirs: number }
  | { kind: 'tallyTied'; what: Counted; count: number }
  | { kind: 'timer'; monster: NamedMonster; seconds: number }
  | { kind: 'playerChampion'; player: number; role: Role | null }
  | { kind: 'playerLine'; player: number; kills: number; deaths: number; assists: number; level: number }
  | { kind: 'playerItems'; player: number; items: NamedItem[] }
  | { kind: 'playerDead'; player: number }
  | { kind: 'nobodyDead' }
  | { kind: 'firstBlood'; at: number; killer: number; victim: number; isTold: boolean }
  | { kind: 'event'; at: number; deed: Deed; detail: KillDetail | null }
  | { kind: 'earlierPlay'; at: number; summary: Summary };

export type Clause =
  | KillSentence
  | FightSentence
  | ObjectiveSentence
  | PlaySentence
  | StakesSentence
  | Swing
  | StandingSentence
  | LullSentence
  | NewsSentence
  | GapSentence
  | OutlookSentence
  | RecordSentence
  | AnalysisSentence
  | ScreenSentence;

export type Sentence = Clause | { kind: 'withSwing'; first: Clause; swing: Swing };
