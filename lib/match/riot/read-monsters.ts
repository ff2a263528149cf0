import { isMonster, sideOf, type Element, type GameEvent, type Monster, type MonsterKill } from '../events';
import { BARON_PIT, distance, DRAGON_PIT, type Point } from '../map';
import type { Rules } from '../rules';
import { killerIfAny, BadField, isCode, needed, positionOf, table, team, type RiotEvent } from './fields';

const monsterType = table<Monster>({
  DRAGON: 'dragon',
  RIFTHERALD: 'herald',
  BARON_NASHOR: 'baron',
  HORDE: 'grub',
  ATAKHAN: 'atakhan',
});
const dragonElement = table<Element>({
  FIRE_DRAGON: 'Infernal',
  WATER_DRAGON: 'Ocean',
  EARTH_DRAGON: 'Mountain',
  AIR_DRAGON: 'Cloud',
  HEXTECH_DRAGON: 'Hextech',
  CHEMTECH_DRAGON: 'Chemtech',
});

const PITS: Partial<Record<Monster, Point>> = {
  dragon: DRAGON_PIT,
  elder: DRAGON_PIT,
  grub: BARON_PIT,
  herald: BARON_PIT,
  baron: BARON_PIT,
};
/** Atakhan dies from about 1,800 units outside either pit. */
const IN_THE_PIT = 1200;

/** The one monster that can have died at this place and time, if there is only one. */
function monsterAt(point: Point | undefined, timestamp: number, rules: Rules): Monster | undefined {
  if (!point) return undefined;
  const isPast = (seconds: number | null): boolean => seconds !== null && timestamp >= seconds * 1000;
  if (distance(point, DRAGON_PIT) < IN_THE_PIT) return isPast(rules.elderFrom) ? undefined : 'dragon';
  if (distance(point, BARON_PIT) >= IN_THE_PIT) return undefined;
  if (isPast(rules.baronFirst)) return 'baron';
  if (isPast(rules.heraldFirst)) return 'herald';
  return isPast(rules.grubsFirst) ? 'grub' : undefined;
}

/** Null for a kind of monster we do not know. */
export function readMonster(event: RiotEvent, timestamp: number, rules: Rules): MonsterKill | null {
  const element = dragonElement(event.monsterSubType) ?? null;
  const stated =
    event.monsterSubType === 'ELDER_DRAGON'
      ? 'elder'
      : monsterType(event.monsterType ?? (element && 'DRAGON'));
  if (!stated && isCode(event.monsterType)) return null;
  const position = positionOf(event);
  const monster = needed(stated ?? monsterAt(position, timestamp, rules), 'monsterType');
  const { x, y } = needed(position ?? PITS[monster], 'position');

  // Killer 0 with no team is a despawn, but with neither field it is not known who took the monster.
  const player = killerIfAny(event);
  if (!player && event.killerId !== 0 && event.killerTeamId === undefined) throw new BadField('killerId');
  const side = player ? sideOf(player) : (team(event.killerTeamId) ?? null);
  return { type: 'ELITE_MONSTER_KILL', timestamp, player, side, monster, element, x, y };
}

/** Once a side has the soul, only Elders spawn, so a dragon that has lost its subtype is one. */
export function withElders(events: GameEvent[], { dragonsForSoul }: Rules): GameEvent[] {
  const taken = { blue: 0, red: 0 };
  return events.map((event) => {
    if (!isMonster(event) || event.monster !== 'dragon') return event;
    const soulIsTaken = Math.max(taken.blue, taken.red) >= (dragonsForSoul ?? Infinity);
    taken[event.side] += 1;
    return soulIsTaken && !event.element ? { ...event, monster: 'elder' } : event;
  });
}
