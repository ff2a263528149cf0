import * as z from 'zod/mini';
import type { Element, EventOf, GameEvent, Kill, Ward } from '../events';
import type { Rules } from '../rules';
import { actor, count, field, helpers, needed, playerId, positionOf, table, team } from './fields';
import type { RiotEvent } from './fields';
import { readDamage } from './read-damage';
import { readMonster } from './read-monsters';
import { readBuilding, readPlate } from './read-structures';

const SOULS: Element[] = ['Infernal', 'Ocean', 'Mountain', 'Cloud', 'Hextech', 'Chemtech'];
const ward = table<Ward>({
  YELLOW_TRINKET: 'stealth',
  YELLOW_TRINKET_UPGRADE: 'stealth',
  SIGHT_WARD: 'stealth',
  VISION_WARD: 'control',
  CONTROL_WARD: 'control',
  BLUE_TRINKET: 'farsight',
});
const specialKill = table<EventOf<'CHAMPION_SPECIAL_KILL'>['feat']>({
  KILL_FIRST_BLOOD: 'first-blood',
  KILL_MULTI: 'multi',
  KILL_ACE: 'ace',
});

function readKill(event: RiotEvent, timestamp: number): Kill {
  const [damage, shutdown] = [readDamage(event), z.safeParse(count, event.shutdownBounty).data];
  return {
    type: 'CHAMPION_KILL',
    timestamp,
    player: actor(event, 'killerId'),
    victim: field(event, 'victimId', playerId),
    assists: helpers(event),
    ...needed(positionOf(event), 'position'),
    ...(damage && { damage }),
    ...(shutdown ? { shutdown } : {}),
  };
}

/** Undoing upgraded boots gives 0 for both ids, and then only the gold says which way it went. */
function readUndo(event: RiotEvent, timestamp: number): EventOf<'ITEM_UNDO'> {
  const item = field(event, event.beforeId ? 'beforeId' : 'afterId', count);
  const wasSale = item === 0 ? Number(event.goldGain) < 0 : !event.beforeId;
  const player = actor(event, 'participantId');
  return { type: 'ITEM_UNDO', timestamp, player, item, undoes: wasSale ? 'sale' : 'purchase' };
}

/** One of Riot's events in our terms, or null for a kind we do not know. A malformed one throws `BadField`. */
export function readEvent(event: RiotEvent, timestamp: number, rules: Rules): GameEvent | null {
  const { type } = event;
  const side = team(event.teamId);
  switch (type) {
    case 'CHAMPION_KILL':
      return readKill(event, timestamp);
    case 'BUILDING_KILL':
      return readBuilding(event, timestamp);
    case 'TURRET_PLATE_DESTROYED':
      return readPlate(event, timestamp);
    case 'ELITE_MONSTER_KILL':
      return readMonster(event, timestamp, rules);
    case 'WARD_PLACED':
    case 'WARD_KILL': {
      const player = actor(event, type === 'WARD_PLACED' ? 'creatorId' : 'killerId');
      return { type, timestamp, player, ward: ward(event.wardType) ?? 'other' };
    }
    case 'ITEM_PURCHASED':
    case 'ITEM_SOLD':
    case 'ITEM_DESTROYED':
      return { type, timestamp, player: actor(event, 'participantId'), item: field(event, 'itemId', count) };
    case 'ITEM_UNDO':
      return readUndo(event, timestamp);
    case 'SKILL_LEVEL_UP': {
      const [player, slot] = [actor(event, 'participantId'), field(event, 'skillSlot', count)];
      return { type, timestamp, player, slot, evolves: event.levelUpType === 'EVOLVE' };
    }
    case 'LEVEL_UP':
      return { type, timestamp, player: actor(event, 'participantId'), level: field(event, 'level', count) };
    case 'CHAMPION_SPECIAL_KILL': {
      const feat = specialKill(event.killType);
      return feat ? { type, timestamp, player: actor(event, 'killerId'), feat } : null;
    }
    case 'CHAMPION_TRANSFORM':
      return { type, timestamp, player: actor(event, 'participantId') };
    case 'DRAGON_SOUL_GIVEN':
      return { type, timestamp, side: side ?? null, element: SOULS.find((s) => s === event.name) ?? null };
    case 'FEAT_UPDATE': {
      const [feat, value] = [field(event, 'featType', count), field(event, 'featValue', count)];
      return side ? { type, timestamp, side, feat, value } : null;
    }
    case 'OBJECTIVE_BOUNTY_PRESTART':
    case 'OBJECTIVE_BOUNTY_FINISH':
      return side ? { type, timestamp, side } : null;
    case 'PAUSE_START':
    case 'PAUSE_END':
    case 'GAME_END':
      return { type, timestamp };
    default:
      return null;
  }
}
