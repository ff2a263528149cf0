import * as z from 'zod/mini';
import type { Element, GameEvent, Lane, Monster, Side, Structure, Ward } from '../events';
import { gameEventSchema, opposite, sideOf } from '../events';
import { validate } from '../validate';

export const riotEventSchema = z.looseObject({ type: z.string(), timestamp: z.number().check(z.gte(0)) });

type RiotEvent = z.infer<typeof riotEventSchema>;

const table = <Value>(entries: Record<string, Value>): ((key: unknown) => Value | undefined) => {
  const map = new Map(Object.entries(entries));
  return (key) => map.get(String(key));
};

const team = table<Side>({ 100: 'blue', 200: 'red' });
const lane = table<Lane>({ TOP_LANE: 'top', MID_LANE: 'mid', BOT_LANE: 'bottom' });
const turret = table<Structure>({
  OUTER_TURRET: 'outer',
  INNER_TURRET: 'inner',
  BASE_TURRET: 'base',
  NEXUS_TURRET: 'nexus',
});
const monster = table<Monster>({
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
const SOULS: Element[] = ['Infernal', 'Ocean', 'Mountain', 'Cloud', 'Hextech', 'Chemtech'];
const ward = table<Ward>({
  YELLOW_TRINKET: 'stealth',
  YELLOW_TRINKET_UPGRADE: 'stealth',
  SIGHT_WARD: 'stealth',
  VISION_WARD: 'control',
  CONTROL_WARD: 'control',
  BLUE_TRINKET: 'farsight',
});
const specialKill = table({ KILL_FIRST_BLOOD: 'first-blood', KILL_MULTI: 'multi', KILL_ACE: 'ace' });

/** Id 0 is nobody. */
const actor = (id: unknown): unknown => (id === 0 || id === undefined ? null : id);

const helpers = ({ assistingParticipantIds: ids = [] }: RiotEvent): unknown =>
  Array.isArray(ids) ? ids.filter((id) => id !== 0) : ids;

/** On buildings and plates, Riot's `teamId` is the side that lost it. */
function taker(event: RiotEvent): Side | undefined {
  const owner = team(event.teamId);
  return owner && opposite(owner);
}

/** Our fields for a Riot event, not yet validated. Null for a kind of event, monster or building we do not know. */
function translate(event: RiotEvent): object | null {
  const killer = actor(event.killerId);
  const player = actor(event.participantId);
  const position = event.position as object | undefined;
  switch (event.type) {
    case 'CHAMPION_KILL':
      return { ...position, player: killer, victim: event.victimId, assists: helpers(event) };
    case 'BUILDING_KILL': {
      const structure = event.buildingType === 'INHIBITOR_BUILDING' ? 'inhibitor' : turret(event.towerType);
      if (!structure) return null;
      const where = { ...position, structure, lane: lane(event.laneType) };
      return { ...where, player: killer, side: taker(event), assists: helpers(event) };
    }
    case 'ELITE_MONSTER_KILL': {
      const kind = event.monsterSubType === 'ELDER_DRAGON' ? 'elder' : monster(event.monsterType);
      if (!kind) return null;
      const side = typeof killer === 'number' ? sideOf(killer) : (team(event.killerTeamId) ?? null);
      const element = dragonElement(event.monsterSubType) ?? null;
      return { ...position, player: killer, side, monster: kind, element };
    }
    case 'WARD_PLACED':
      return { player: actor(event.creatorId), ward: ward(event.wardType) ?? 'other' };
    case 'WARD_KILL':
      return { player: killer, ward: ward(event.wardType) ?? 'other' };
    case 'ITEM_PURCHASED':
    case 'ITEM_SOLD':
    case 'ITEM_DESTROYED':
      return { player, item: event.itemId };
    case 'ITEM_UNDO':
      return event.beforeId
        ? { player, item: event.beforeId, undoes: 'purchase' }
        : { player, item: event.afterId, undoes: 'sale' };
    case 'SKILL_LEVEL_UP':
      return { player, slot: event.skillSlot, evolves: event.levelUpType === 'EVOLVE' };
    case 'LEVEL_UP':
      return { player, level: event.level };
    case 'CHAMPION_SPECIAL_KILL':
      return specialKill(event.killType) ? { player: killer, feat: specialKill(event.killType) } : null;
    case 'CHAMPION_TRANSFORM':
      return { player };
    case 'TURRET_PLATE_DESTROYED':
      return { player: killer, side: taker(event), lane: lane(event.laneType) };
    case 'DRAGON_SOUL_GIVEN':
      return { side: team(event.teamId) ?? null, element: SOULS.find((soul) => soul === event.name) ?? null };
    case 'FEAT_UPDATE':
      return team(event.teamId)
        ? { side: team(event.teamId), feat: event.featType, value: event.featValue }
        : null;
    case 'OBJECTIVE_BOUNTY_PRESTART':
    case 'OBJECTIVE_BOUNTY_FINISH':
      return team(event.teamId) ? { side: team(event.teamId) } : null;
    case 'PAUSE_START':
    case 'PAUSE_END':
    case 'GAME_END':
      return {};
    default:
      return null;
  }
}

/** Riot's events in time order. The two versions file them under different frames, so only their own time counts. */
export function readEvents(riotEvents: RiotEvent[]): GameEvent[] {
  const events: GameEvent[] = [];
  let soulGiven = false;
  for (const riotEvent of riotEvents.toSorted((a, b) => a.timestamp - b.timestamp)) {
    const fields = translate(riotEvent);
    if (!fields) continue;
    const { type, timestamp } = riotEvent;
    const event = validate(
      gameEventSchema,
      { ...fields, type, timestamp },
      `The ${type} event at ${timestamp} ms`,
    );
    // Timelines of 2021 repeat the soul, up to six times.
    if (event.type === 'DRAGON_SOUL_GIVEN' && event.side) {
      if (soulGiven) continue;
      soulGiven = true;
    }
    events.push(event);
  }
  return events;
}
