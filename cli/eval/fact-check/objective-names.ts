import type { Brief } from '../../../lib/analysis/brief';
import {
  isBuilding,
  isMonster,
  type BuildingKill,
  type Element,
  type TakenMonster,
} from '../../../lib/match/events';
import { rule, TEAM } from './clauses';

export type Taken = BuildingKill | TakenMonster;

const ELEMENTS: Record<string, Element> = {
  infernal: 'Infernal',
  fire: 'Infernal',
  ocean: 'Ocean',
  water: 'Ocean',
  mountain: 'Mountain',
  earth: 'Mountain',
  cloud: 'Cloud',
  air: 'Cloud',
  hextech: 'Hextech',
  chemtech: 'Chemtech',
};
const ELEMENT = Object.keys(ELEMENTS).join('|');
const LANE = String.raw`(?:top|mid|middle|bot|bottom)(?:[- ](?:lane|side))?`;
const TIER = String.raw`outer|inner|base|inhib(?:itor)?|nexus|tier[- ](?:one|\d)`;
export const MONSTER = String.raw`baron(?: nashor)?|nashor|elder(?: dragon| drake)?|(?:rift )?heralds?|shelly|(?:void ?)?grubs?|atakhan|(?:(?:${ELEMENT}) )?(?:dragon )?soul|(?:(?:${ELEMENT}) )?(?:dragon|drake)s?|(?:infernal|ocean|mountain|cloud)s?`;
export const STRUCTURE = String.raw`(?:(?:${LANE}|${TIER}) ){0,2}(?:turrets?|towers?|brick)|(?:${LANE} )?inhib(?:itor)?s?|${LANE} (?:outer|inner)`;
export const NOT_THE_THING = String.raw`(?![\w-]| (?:pit|buff|point|count|lead|advantage|race|timer|control|fight|dance|call|setup|vision|plat|div|range|shot|side|area|threat|steal|attempt|edge|score))`;
export const OBJECTIVE = rule`(?:(${TEAM})'s? |(their) (?:own )?)?(?:(1th) )?\b(${MONSTER}|${STRUCTURE})${NOT_THE_THING}(?: in (?:the )?(${LANE}))?`;

export const IS_MONSTER = new RegExp(`^(?:${MONSTER})$`);

/** The events that an objective's name could refer to. */
export function eventsNamed(name: string, brief: Brief): Taken[] {
  const monsters = brief.history.filter(isMonster);
  const named = (monster: string): Taken[] => monsters.filter((kill) => kill.monster === monster);
  if (/baron|nashor/.test(name)) return named('baron');
  if (/herald|shelly/.test(name)) return named('herald');
  const other = ['elder', 'grub', 'atakhan'].find((monster) => name.includes(monster));
  if (other) return named(other);
  if (name.includes('soul'))
    return monsters.filter((kill) => kill.monster === 'dragon' && brief.state[kill.side].soul);
  const element = ELEMENTS[new RegExp(`\\b(${ELEMENT})`).exec(name)?.[1] ?? ''];
  if (element) return monsters.filter((kill) => kill.element === element);
  if (/dragon|drake/.test(name))
    return monsters.filter((kill) => kill.monster === 'dragon' || kill.monster === 'elder');

  const lane = /\btop/.test(name) ? 'top' : /\bmid/.test(name) ? 'mid' : /\bbot/.test(name) ? 'bottom' : null;
  const isTurret = /turret|tower|brick|outer|inner/.test(name);
  const tier = (
    [
      [/outer|tier.(?:1|one)/, 'outer'],
      [/inner|tier.2/, 'inner'],
      [/nexus/, 'nexus'],
      [/base|inhib|tier.3/, 'base'],
    ] as const
  ).find(([words]) => words.test(name))?.[1];
  return brief.history.filter(isBuilding).filter((fall) => {
    const rightKind = isTurret
      ? fall.structure !== 'inhibitor' && fall.structure === (tier ?? fall.structure)
      : fall.structure === 'inhibitor';
    return rightKind && fall.lane === (lane ?? fall.lane);
  });
}
