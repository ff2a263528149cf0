import type { Brief } from '../analysis/brief';
import { worthOf, type Play } from '../analysis/plays';
import { isBuilding, isKill, isMonster, opposite } from '../match/events';
import type { BuildingKill, Element, MajorEvent, Monster, Side } from '../match/events';
import type { Haul, NamedMonster, Prize, Spoil } from './kinds/phrases';

export const namedMonster = (monster: Monster, element: Element | null = null): NamedMonster => ({
  kind: 'monster',
  monster,
  element,
  soul: false,
});

export const objectivesOf = (play: Play, side: Side): MajorEvent[] =>
  play.events.filter((event) => !isKill(event) && event.side === side);

export const isNexusTurret = (event: MajorEvent): boolean => isBuilding(event) && event.structure === 'nexus';

function groupOf(falls: BuildingKill[], kind: 'turrets' | 'inhibitors', namesOwner: boolean): Spoil[] {
  const [first] = falls;
  if (!first) return [];
  const { lane, structure, side } = first;
  const count = falls.length;
  if (falls.every(isNexusTurret)) return [{ kind: 'nexusTurrets', count, isSecond: false }];
  if (count === 1) return [{ kind: 'structure', lane, structure, owner: namesOwner ? opposite(side) : null }];
  const isOneLane = falls.every((fall) => fall.lane === lane && !isNexusTurret(fall));
  return [{ kind, count, lane: isOneLane ? lane : null }];
}

function structuresOf(falls: BuildingKill[], namesOwner: boolean): Spoil[] {
  const turrets = falls.filter((fall) => fall.structure !== 'inhibitor');
  const inhibitors = falls.filter((fall) => fall.structure === 'inhibitor');
  const groups = [groupOf(turrets, 'turrets', namesOwner), groupOf(inhibitors, 'inhibitors', namesOwner)];
  if (falls.length === 2 && turrets[0]?.structure === 'base' && turrets[0].lane === inhibitors[0]?.lane)
    return [...groups[0]!, { kind: 'inhibitorBehind' }];
  return (falls[0]?.structure === 'inhibitor' ? groups.reverse() : groups).flat();
}

/** One side's monsters and structures, grouped as a caster would. */
export function spoilsOf(events: MajorEvent[], { soulDragon }: Brief, namesOwner = false): Spoil[] {
  const kills = events.filter(isMonster);
  const falls = events.filter(isBuilding);
  const monsters = [...new Set(kills.map(({ monster }) => monster))].flatMap((monster): Spoil[] => {
    const alike = kills.filter((kill) => kill.monster === monster);
    if (monster === 'grub') return [{ kind: 'grubs', count: alike.length }];
    const plain = alike.filter((kill) => kill !== soulDragon);
    const named = alike.filter((kill) => plain.length === 1 || kill === soulDragon);
    return [
      ...(plain.length > 1 ? [{ kind: 'monsters', monster, count: plain.length } as const] : []),
      ...named.map((kill) => ({ ...namedMonster(monster, kill.element), soul: kill === soulDragon })),
    ];
  });
  const groups = [monsters, structuresOf(falls, namesOwner)];
  const structuresFirst = (falls[0]?.timestamp ?? Infinity) < (kills[0]?.timestamp ?? Infinity);
  return (structuresFirst ? groups.reverse() : groups).flat();
}

export const haulOf = (events: MajorEvent[], side: Side, brief: Brief): Haul => ({
  kind: 'haul',
  side,
  spoils: spoilsOf(events, brief),
});

/** The best of some objectives. */
export function prizeOf(events: MajorEvent[], { soulDragon }: Brief): Prize {
  const prize = (what: Prize['what'], count = 1): Prize => ({ kind: 'prize', what, count });
  const falls = events.filter(isBuilding);
  const nexusTurrets = falls.filter(isNexusTurret).length;
  if (nexusTurrets > 0) return prize('nexusTurret', nexusTurrets);
  const best = events.reduce((a, b) => (worthOf(b, soulDragon) >= worthOf(a, soulDragon) ? b : a));
  if (isMonster(best)) return prize(best === soulDragon ? 'soul' : best.monster);
  const inhibitors = falls.filter((fall) => fall.structure === 'inhibitor').length;
  return inhibitors > 0 ? prize('inhibitor', inhibitors) : prize('turret', falls.length);
}
