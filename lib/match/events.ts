import * as z from 'zod/mini';

export const SIDES = ['blue', 'red'] as const;
export const LANES = ['top', 'mid', 'bottom'] as const;

const side = z.enum(SIDES);
const lane = z.enum(LANES);
const count = z.int().check(z.gte(0));
const player = z.int().check(z.gte(1), z.lte(10));
/** Null where Riot credits nobody: minions, turrets, a despawn. */
const playerOrNobody = z.nullable(player);
const assists = z.array(player);
const place = { x: z.number(), y: z.number() };
const structure = z.enum(['outer', 'inner', 'base', 'nexus', 'inhibitor']);
const monster = z.enum(['dragon', 'elder', 'herald', 'baron', 'grub', 'atakhan']);
const element = z.enum(['Infernal', 'Ocean', 'Mountain', 'Cloud', 'Hextech', 'Chemtech']);
const ward = z.enum(['stealth', 'control', 'farsight', 'other']);

/** One source's damage to a kill's victim, and how much of it was an ultimate or Ignite. */
const hit = z.object({
  by: z.union([player, z.enum(['turret', 'baron', 'other'])]),
  total: count,
  ultimate: count,
  ignite: count,
});

function event<Type extends string, Fields extends z.core.$ZodLooseShape>(type: Type, fields: Fields) {
  return z.object({ type: z.literal(type), timestamp: count, ...fields });
}

/** Events keep Riot's type names. `side` is always the side that gained, never the one that lost. */
export const gameEventSchema = z.discriminatedUnion('type', [
  event('CHAMPION_KILL', {
    player: playerOrNobody,
    victim: player,
    assists,
    ...place,
    damage: z.nullish(z.array(hit)),
    /** The gold for ending the victim's streak, where Riot gives it. */
    shutdown: z.nullish(count),
  }),
  event('BUILDING_KILL', { player: playerOrNobody, side, assists, lane, structure, ...place }),
  event('ELITE_MONSTER_KILL', {
    player: playerOrNobody,
    side: z.nullable(side),
    monster,
    element: z.nullable(element),
    ...place,
  }),
  event('WARD_PLACED', { player: playerOrNobody, ward }),
  event('WARD_KILL', { player: playerOrNobody, ward }),
  event('ITEM_PURCHASED', { player: playerOrNobody, item: count }),
  event('ITEM_SOLD', { player: playerOrNobody, item: count }),
  event('ITEM_DESTROYED', { player: playerOrNobody, item: count }),
  event('ITEM_UNDO', { player: playerOrNobody, item: count, undoes: z.enum(['purchase', 'sale']) }),
  event('SKILL_LEVEL_UP', { player: playerOrNobody, slot: count, evolves: z.boolean() }),
  event('LEVEL_UP', { player: playerOrNobody, level: count }),
  event('CHAMPION_SPECIAL_KILL', { player: playerOrNobody, feat: z.enum(['first-blood', 'multi', 'ace']) }),
  event('CHAMPION_TRANSFORM', { player: playerOrNobody }),
  event('TURRET_PLATE_DESTROYED', { player: playerOrNobody, side, lane }),
  // With no side, this only announces the map's element.
  event('DRAGON_SOUL_GIVEN', { side: z.nullable(side), element: z.nullable(element) }),
  event('FEAT_UPDATE', { side, feat: count, value: count }),
  event('OBJECTIVE_BOUNTY_PRESTART', { side }),
  event('OBJECTIVE_BOUNTY_FINISH', { side }),
  event('PAUSE_START', {}),
  event('PAUSE_END', {}),
  // The winner is left out on purpose: no part of the model knows the result.
  event('GAME_END', {}),
]);

export type Side = z.infer<typeof side>;
export type Lane = z.infer<typeof lane>;
export type Structure = z.infer<typeof structure>;
export type Monster = z.infer<typeof monster>;
export type Element = z.infer<typeof element>;
export type Ward = z.infer<typeof ward>;
export type Hit = z.infer<typeof hit>;
export type GameEvent = z.infer<typeof gameEventSchema>;
export type EventOf<Type extends GameEvent['type']> = Extract<GameEvent, { type: Type }>;
export type Kill = EventOf<'CHAMPION_KILL'>;
export type BuildingKill = EventOf<'BUILDING_KILL'>;
export type MonsterKill = EventOf<'ELITE_MONSTER_KILL'>;
export type TakenMonster = MonsterKill & { side: Side };

/** A kill, a structure, or a monster that somebody took. */
export type MajorEvent = Kill | BuildingKill | TakenMonster;

export function isMajor(event: GameEvent): event is MajorEvent {
  if (event.type === 'ELITE_MONSTER_KILL') return event.side !== null;
  return event.type === 'CHAMPION_KILL' || event.type === 'BUILDING_KILL';
}

export const isKill = (event: GameEvent): event is Kill => event.type === 'CHAMPION_KILL';

export const isBuilding = (event: GameEvent): event is BuildingKill => event.type === 'BUILDING_KILL';

export const isMonster = (event: GameEvent): event is TakenMonster =>
  event.type === 'ELITE_MONSTER_KILL' && event.side !== null;

export const sideOf = (playerId: number): Side => (playerId <= 5 ? 'blue' : 'red');

export const opposite = (of: Side): Side => (of === 'blue' ? 'red' : 'blue');

export const gainerOf = (event: MajorEvent): Side =>
  event.type === 'CHAMPION_KILL' ? opposite(sideOf(event.victim)) : event.side;

export const bySide = <Value>(make: (of: Side) => Value): Record<Side, Value> => ({
  blue: make('blue'),
  red: make('red'),
});
