import type { Brief } from '../analysis/brief';
import type { Outlook } from '../analysis/outlook';
import { deadOf, goldLead } from '../analysis/state';
import { isKill, isMonster, opposite, type MajorEvent, type Monster } from '../match/events';
import type { Site } from '../match/map';
import { leaderOf, roughSeconds } from './amounts';
import type { Target } from './kinds/phrases';
import type { Sentence } from './kinds/sentences';
import { namedMonster } from './spoils';
import { lastDeaths, lastMonster } from './stakes';
import type { Claim } from './statement';
import { oneOf } from './variety';

type OutlookOf<Kind> = Extract<Outlook, { kind: Kind }>;

/** A timer this short is as good as over. */
const IMMINENT = 5000;

function targetOf({ owner, lane, structure }: Site, { state }: Brief): Target {
  if (structure !== 'nexus') return { kind: 'structure', lane, structure, owner: null };
  return {
    kind: 'nexusGuard',
    count: state.standing.filter((s) => s.owner === owner && s.structure === 'nexus').length,
  };
}

function windowSentence({ side, target }: OutlookOf<'window'>, brief: Brief): Sentence {
  const away = deadOf(brief.state[opposite(side)]);
  const dead = away.map(({ id }) => id);
  if (typeof target !== 'string')
    return {
      kind: 'siegeWindow',
      side,
      dead,
      target: targetOf(target, brief),
      opensBase: target.structure === 'base',
    };
  const monster = namedMonster(target);
  const player = away.find(({ role }) => role === 'jungle')?.id;
  return player
    ? { kind: 'junglerDown', side, player, monster }
    : { kind: 'monsterWindow', side, dead, monster };
}

function fightSentence({ side, prize, inBaseOf }: OutlookOf<'fight'>): Sentence {
  const monster = prize && namedMonster(prize);
  if (inBaseOf) return { kind: side === inBaseOf ? 'baseChase' : 'baseHold', side: inBaseOf };
  if (!side) return { kind: 'fightOpen', monster };
  return monster ? { kind: 'fightForPrize', side, monster } : { kind: 'outnumbered', side };
}

const riverOf = (monster: Monster): 'top' | 'bottom' | 'unknown' =>
  monster === 'atakhan' ? 'unknown' : monster === 'dragon' || monster === 'elder' ? 'bottom' : 'top';

function dueSentence({ monster: name, due }: OutlookOf<'spawn'>, brief: Brief): Sentence {
  const again =
    (name === 'dragon' || name === 'grub') && brief.history.some((e) => isMonster(e) && e.monster === name);
  const timer = { monster: namedMonster(name), again, seconds: roughSeconds(due) };
  if (due > 100_000) return { kind: 'spawnLater', ...timer };
  return oneOf<Sentence>(
    brief,
    { kind: 'spawnVision', ...timer, river: riverOf(name) },
    { kind: 'spawnShop', ...timer },
    { kind: due < 45_000 ? 'spawnRisk' : 'spawnPush', ...timer },
  );
}

function upSentence({ monster: name, due }: OutlookOf<'spawn'>, brief: Brief): Sentence {
  const up = { monster: namedMonster(name), isUp: due === 0 };
  if (name === 'elder') return { kind: 'elderUp', ...up };
  if (name !== 'baron') return { kind: 'monsterUp', ...up, river: riverOf(name) };
  const side = leaderOf(goldLead(brief.state) / 5, brief.now);
  return oneOf<Sentence>(
    brief,
    { kind: brief.state.players.every(({ life }) => life === 'alive') ? 'baronPick' : 'baronTurn', ...up },
    { kind: 'baronVision', ...up },
    side ? { kind: 'baronBait', ...up, side } : { kind: 'baronDare', ...up },
  );
}

function outlookSentence(outlook: Outlook, brief: Brief): Sentence {
  const rough = (left: number | null): number | null => (left === null ? null : roughSeconds(left));
  switch (outlook.kind) {
    case 'bare-nexus': {
      const side = opposite(outlook.side);
      const dead = deadOf(brief.state[side]).length;
      return dead >= 2
        ? { kind: 'nexusUndefended', side, count: dead }
        : { kind: 'nexusExposed', side, seconds: rough(outlook.left) };
    }
    case 'fight':
      return fightSentence(outlook);
    case 'window':
      return windowSentence(outlook, brief);
    case 'elder-buff':
      return { kind: 'elderBuff', side: outlook.side };
    case 'herald-in-hand':
      return { kind: 'heraldInHand', side: outlook.side };
    case 'baron-buff': {
      const { side, left, target } = outlook;
      return {
        kind: 'baronBuff',
        side,
        seconds: roughSeconds(left),
        target: target && left >= 35_000 ? targetOf(target, brief) : null,
      };
    }
    case 'soul-point': {
      const { sides, due } = outlook;
      return { kind: 'soulPoint', sides, seconds: due !== null && due < IMMINENT ? 0 : rough(due) };
    }
    case 'open-lane': {
      const { side, lanes, left } = outlook;
      return lanes.length === 3
        ? { kind: 'allLanesOpen', side }
        : { kind: 'lanesOpen', side, lanes, seconds: rough(left) };
    }
    case 'spawn':
      return outlook.due >= IMMINENT ? dueSentence(outlook, brief) : upSentence(outlook, brief);
    case 'bounty':
      return { kind: 'bounty', player: outlook.player, count: outlook.streak };
    case 'next-turret':
      return { kind: 'nextTurret', side: outlook.side, target: targetOf(outlook.target, brief) };
    case 'junglers':
      return { kind: 'junglers', player: outlook.players[0], rival: outlook.players[1] };
    case 'first-turret':
      return { kind: 'noTurretYet' };
  }
}

function evidenceFor(outlook: Outlook, brief: Brief): MajorEvent[] {
  switch (outlook.kind) {
    case 'window':
      return lastDeaths(
        deadOf(brief.state[opposite(outlook.side)]).map(({ id }) => id),
        brief,
      );
    case 'elder-buff':
      return lastMonster('elder', outlook.side, brief);
    case 'herald-in-hand':
      return lastMonster('herald', outlook.side, brief);
    case 'baron-buff':
      return lastMonster('baron', outlook.side, brief);
    case 'soul-point':
      return brief.history.filter(
        (e) => isMonster(e) && e.monster === 'dragon' && outlook.sides.includes(e.side),
      );
    case 'bounty':
      return brief.history.filter((e) => isKill(e) && e.player === outlook.player).slice(-outlook.streak);
    default:
      return [];
  }
}

/** What to watch next. */
export const outlookClaim = (outlook: Outlook, brief: Brief): Claim => ({
  fact: outlookSentence(outlook, brief),
  events: evidenceFor(outlook, brief),
});
