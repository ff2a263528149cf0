import type { Brief } from '../analysis/brief';
import { hasLostEvents } from '../analysis/doubts';
import {
  gainerOf,
  isBuilding,
  isMonster,
  type BuildingKill,
  type MajorEvent,
  type TakenMonster,
} from '../match/events';
import type { Headline } from './kinds/headlines';
import type { Sentence } from './kinds/sentences';
import { namedMonster, prizeOf, spoilsOf } from './spoils';
import type { Lead } from './statement';

function monsterLead(kill: TakenMonster, brief: Brief): Lead {
  const { side, player } = kill;
  const { elements, barons } = brief.state[side];
  const monster = namedMonster(kill.monster, kill.element);
  const sentence: Sentence = { kind: 'monsterTaken', side, player, monster };
  if (kill === brief.soulDragon)
    return { headline: { kind: 'soulHeadline', side }, sentence: { kind: 'soulTaken', side, monster } };
  const nth = elements.length;
  if (kill.monster === 'dragon' && nth > 1 && !hasLostEvents(brief)) {
    return {
      headline: { kind: 'nthDragonHeadline', side, nth },
      sentence: player ? { kind: 'nthDragon', side, player, monster, nth } : sentence,
    };
  }
  if (kill.monster === 'baron' && barons > 1)
    return { headline: { kind: 'anotherBaronHeadline', side }, sentence };
  return { headline: { kind: 'monsterHeadline', side, prize: prizeOf([kill], brief), monster }, sentence };
}

function siegeHeadline(falls: BuildingKill[], brief: Brief): Headline {
  const { side, lane, structure } = falls[0]!;
  if (falls.some((fall) => fall.structure === 'inhibitor')) return { kind: 'inhibitorHeadline', side };
  if (falls.some((fall) => fall.structure === 'base')) return { kind: 'baseTurretHeadline', side };
  if (brief.play?.firstTurret) return { kind: 'firstTurretHeadline', side };
  if (falls.length > 1) return { kind: 'turretsHeadline', side, prize: prizeOf(falls, brief) };
  return { kind: 'turretHeadline', side, lane, structure };
}

function siegeSentence(falls: BuildingKill[], brief: Brief): Sentence {
  const { side, player, assists, structure } = falls[0]!;
  const spoils = spoilsOf(falls, brief, true);
  if (falls.length > 1)
    return { kind: 'structuresTaken', side, player: null, spoils, note: 'none', crowd: 0 };
  const outersLeft = brief.state.standing.some((site) => site.owner !== side && site.structure === 'outer');
  const wasLast = structure === 'outer' && !outersLeft;
  return {
    kind: 'structuresTaken',
    side,
    player: assists.length === 0 ? player : null,
    spoils,
    note: brief.play?.firstTurret ? 'first' : wasLast ? 'lastOuter' : assists.length >= 2 ? 'crowd' : 'none',
    crowd: assists.length + Number(player !== null),
  };
}

/** Monsters and structures that one side took with no kill. */
export function objectivesLead(events: MajorEvent[], brief: Brief): Lead {
  const side = gainerOf(events[0]!);
  const falls = events.filter(isBuilding);
  const monsters = events.filter(isMonster);
  const [first] = monsters;
  if (!first) return { headline: siegeHeadline(falls, brief), sentence: siegeSentence(falls, brief) };
  if (events.length === 1 && first.monster !== 'grub') return monsterLead(first, brief);
  return {
    headline: { kind: 'haulHeadline', side, prize: prizeOf(monsters, brief), more: falls.length > 0 },
    sentence: { kind: 'spoilsTaken', side, spoils: spoilsOf(events, brief, true) },
  };
}
