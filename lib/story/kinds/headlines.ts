import type { Lane, Side, Structure } from '../../match/events';
import type { AnalysisHeadline } from './analysis';
import type { NamedMonster, Prize, Score } from './phrases';
import type { ScreenHeadline } from './screen';

type KillHeadline =
  | { kind: 'deathHeadline' | 'soloKillHeadline'; player: number }
  | {
      kind: 'firstBloodHeadline' | 'shutdownHeadline' | 'diveHeadline' | 'pickHeadline';
      side: Side;
      player: number;
    }
  | { kind: 'gankHeadline'; player: number; lane: Lane };

type FightHeadline =
  | { kind: 'oneForOneHeadline' | 'evenSoFarHeadline' }
  | { kind: 'drawHeadline'; kills: number }
  | ({ kind: 'aheadSoFarHeadline' | 'aceHeadline' } & Score)
  | ({ kind: 'fightHeadline'; isTeamfight: boolean } & Score);

type ObjectiveHeadline =
  | {
      kind:
        | 'soulHeadline'
        | 'anotherBaronHeadline'
        | 'inhibitorHeadline'
        | 'baseTurretHeadline'
        | 'firstTurretHeadline';
      side: Side;
    }
  | { kind: 'nthDragonHeadline'; side: Side; nth: number }
  | { kind: 'monsterHeadline'; side: Side; prize: Prize; monster: NamedMonster }
  | { kind: 'haulHeadline'; side: Side; prize: Prize; more: boolean }
  | { kind: 'turretsHeadline'; side: Side; prize: Prize }
  | { kind: 'turretHeadline'; side: Side; lane: Lane; structure: Structure }
  | { kind: 'nexusReachedHeadline'; side: Side }
  | { kind: 'nexusHeadline'; side: Side; guarded: boolean; ace: boolean };

type PlayHeadline =
  | { kind: 'giveAndTakeHeadline' }
  | { kind: 'tradeHeadline'; prize: Prize; other: Prize | null }
  | { kind: 'prizeEachHeadline'; side: Side; prize: Prize; other: Prize }
  | {
      kind: 'prizeThenFightHeadline';
      side: Side;
      prize: Prize;
      outcome: 'underWay' | 'even' | 'lost' | 'ace';
    }
  | ({ kind: 'prizeThenWinHeadline'; prize: Prize } & Score)
  | ({ kind: 'winThenPrizeHeadline'; prize: Prize; ace: boolean } & Score)
  | {
      kind: 'prizeAndKillHeadline' | 'costlyPrizeHeadline' | 'killThenPrizeHeadline';
      side: Side;
      prize: Prize;
    };

type LullHeadline =
  | { kind: 'openingHeadline' | 'soulDueHeadline' | 'gapHeadline' | 'incompleteHeadline' }
  | { kind: 'levelHeadline'; phase: 'laning' | 'later' }
  | { kind: 'leadHeadline'; side: Side; grip: 'firm' | 'clear' | 'slight' | 'none' }
  | {
      kind: 'baronBuffHeadline' | 'goldHeadline' | 'featsHeadline' | 'rebuildingHeadline';
      side: Side;
    }
  | { kind: 'spawnHeadline'; monster: NamedMonster }
  | { kind: 'questsHeadline'; players: number[] };

export type Headline =
  | KillHeadline
  | FightHeadline
  | ObjectiveHeadline
  | PlayHeadline
  | LullHeadline
  | AnalysisHeadline
  | ScreenHeadline;
