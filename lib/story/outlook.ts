import type { Brief } from '../analysis/brief';
import { DRAGONS_CONTESTED_FROM, type Outlook } from '../analysis/outlook';
import { deadOf } from '../analysis/state';
import { isKill, isMonster, opposite, type MajorEvent, type Side } from '../match/events';
import type { Site } from '../match/map';
import { roughSeconds } from './amounts';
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

const deadOpposing = (side: Side, { state }: Brief): number[] =>
  deadOf(state[opposite(side)]).map(({ id }) => id);

function windowSentence({ side, target }: OutlookOf<'window'>, brief: Brief): Sentence {
  const dead = deadOpposing(side, brief);
  return typeof target === 'string'
    ? { kind: 'monsterWindow', side, dead, monster: namedMonster(target) }
    : { kind: 'siegeWindow', side, dead, target: targetOf(target, brief) };
}

/** Only a dragon is surely fought over as it spawns. Any other monster gets its timer and no more. */
function spawnSentence({ monster: name, due }: OutlookOf<'spawn'>, brief: Brief): Sentence {
  const [monster, seconds] = [namedMonster(name), due < IMMINENT ? 0 : roughSeconds(due)];
  if (name !== 'dragon' || brief.now < DRAGONS_CONTESTED_FROM) return { kind: 'timer', monster, seconds };
  if (seconds === 0) return { kind: 'dragonUp', monster };
  const timer = { monster, again: brief.history.some((e) => isMonster(e) && e.monster === name), seconds };
  if (due > 100_000) return { kind: 'spawnLater', ...timer };
  return oneOf<Sentence>(
    brief,
    { kind: 'spawnVision', ...timer },
    { kind: 'spawnShop', ...timer },
    { kind: due < 45_000 ? 'spawnRisk' : 'spawnPush', ...timer },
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
    case 'numbers':
      return {
        kind: 'shortHanded',
        side: opposite(outlook.side),
        dead: deadOpposing(outlook.side, brief),
        seconds: roughSeconds(outlook.left),
      };
    case 'window':
      return windowSentence(outlook, brief);
    case 'elder-buff':
      return { kind: 'elderBuff', side: outlook.side };
    case 'herald-in-hand':
      return { kind: 'heraldInHand', side: outlook.side };
    case 'baron-buff':
      return {
        kind: 'baronBuff',
        side: outlook.side,
        seconds: roughSeconds(outlook.left),
        holders: outlook.holders,
      };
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
      return spawnSentence(outlook, brief);
    case 'bounty':
      return { kind: 'bounty', player: outlook.player, count: outlook.streak };
    case 'junglers':
      return { kind: 'junglers', player: outlook.players[0], rival: outlook.players[1] };
  }
}

function evidenceFor(outlook: Outlook, brief: Brief): MajorEvent[] {
  switch (outlook.kind) {
    case 'window':
    case 'numbers':
      return lastDeaths(deadOpposing(outlook.side, brief), brief);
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
