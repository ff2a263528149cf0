import type { Brief } from '../analysis/brief';
import type { Place } from '../analysis/places';
import { isBuilding, isMonster, opposite } from '../match/events';
import type { BuildingKill, Element, Lane, MajorEvent, Monster, Structure } from '../match/events';
import type { Lineup } from '../match/game';
import { rulesOf } from '../match/rules';
import { counted, listOf, spell } from './words';

const MONSTER_NAMES: Record<Monster, string> = {
  dragon: 'the dragon',
  elder: 'the Elder Dragon',
  herald: 'the Rift Herald',
  baron: 'Baron',
  grub: 'the void grubs',
  atakhan: 'Atakhan',
};

export const monsterName = (monster: Monster, element: Element | null = null): string =>
  monster === 'dragon' && element ? `the ${element} dragon` : MONSTER_NAMES[monster];

/** "mid outer turret", "top inhibitor", "Nexus turret". */
export function structureName({ lane, structure }: { lane: Lane; structure: Structure }): string {
  if (structure === 'nexus') return 'Nexus turret';
  return structure === 'inhibitor' ? `${lane} inhibitor` : `${lane} ${structure} turret`;
}

/** With its preposition, as a caster says it. */
export function placeName(place: Place, at: number, { tags, patch }: Lineup): string {
  switch (place.area) {
    case 'base':
      return `in ${tags[place.owner]}'s base`;
    case 'lane':
      if (!place.owner) return `in the ${place.lane} lane`;
      return `on ${tags[place.owner]}'s side of ${place.lane === 'mid' ? 'mid' : `the ${place.lane} lane`}`;
    case 'pit':
      if (place.half === 'bottom') return 'at the dragon pit';
      return at >= (rulesOf(patch).baronFirst ?? Infinity) * 1000 ? 'at the Baron pit' : 'in the top river';
    case 'river':
      return `in the ${place.half} river`;
    case 'jungle':
      return `in ${tags[place.owner]}'s ${place.half}-side jungle`;
  }
}

function structureNames(falls: BuildingKill[], article: string): string[] {
  const turrets = falls.filter((fall) => fall.structure !== 'inhibitor');
  const inhibitors = falls.filter((fall) => fall.structure === 'inhibitor');
  const nameGroup = (group: BuildingKill[], noun: string): string[] => {
    const [first] = group;
    if (!first) return [];
    if (group.every((fall) => fall.structure === 'nexus')) {
      return [group.length === 2 ? 'both Nexus turrets' : counted(group.length, 'Nexus turret')];
    }
    if (group.length === 1) return [`${article} ${structureName(first)}`];
    const oneLane = group.every((fall) => fall.lane === first.lane && fall.structure !== 'nexus');
    return [`${spell(group.length)} ${oneLane ? `${first.lane}-lane ` : ''}${noun}s`];
  };
  const sameLane =
    falls.length === 2 && turrets[0]?.structure === 'base' && turrets[0].lane === inhibitors[0]?.lane;
  if (sameLane) return [...nameGroup(turrets, 'turret'), 'the inhibitor behind it'];
  const groups = [nameGroup(turrets, 'turret'), nameGroup(inhibitors, 'inhibitor')];
  return (falls[0]?.structure === 'inhibitor' ? groups.reverse() : groups).flat();
}

/** One side's monsters and structures: "Baron and two mid-lane turrets". Empty when there are none. */
export function spoilsName(events: MajorEvent[], { soulDragon, tags }: Brief, namesOwner = false): string {
  const monsters = events.filter(isMonster);
  const falls = events.filter(isBuilding);
  const grubs = monsters.filter(({ monster }) => monster === 'grub').length;
  const monsterNames = [
    ...monsters
      .filter(({ monster }) => monster !== 'grub')
      .map((kill) => monsterName(kill.monster, kill.element) + (kill === soulDragon ? ' soul' : '')),
    ...(grubs > 0 ? [counted(grubs, 'void grub')] : []),
  ];
  const article = namesOwner && falls[0] ? `${tags[opposite(falls[0].side)]}'s` : 'the';
  const groups = [monsterNames, structureNames(falls, article)];
  const structuresFirst = (falls[0]?.timestamp ?? Infinity) < (monsters[0]?.timestamp ?? Infinity);
  return listOf((structuresFirst ? groups.reverse() : groups).flat());
}
