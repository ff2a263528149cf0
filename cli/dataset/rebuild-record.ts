import type { GameEvent } from '../../lib/match/events';
import type { RiotRecord } from './records';

const MONSTERS = {
  dragon: 'DRAGON',
  elder: 'DRAGON',
  herald: 'RIFTHERALD',
  baron: 'BARON_NASHOR',
  grub: 'HORDE',
  atakhan: 'ATAKHAN',
};
const ELEMENTS = {
  Infernal: 'FIRE',
  Ocean: 'WATER',
  Mountain: 'EARTH',
  Cloud: 'AIR',
  Hextech: 'HEXTECH',
  Chemtech: 'CHEMTECH',
};
/** The game model does not tell Riot's several stealth wards apart, so their type is left out. */
const WARDS = {
  control: { wardType: 'CONTROL_WARD' },
  farsight: { wardType: 'BLUE_TRINKET' },
  stealth: {},
  other: {},
};

function fieldsOf(event: GameEvent): object | null {
  const player = ('player' in event && event.player) || 0;
  const deed = 'x' in event ? { position: { x: event.x, y: event.y }, killerId: player } : {};
  switch (event.type) {
    case 'CHAMPION_KILL':
      return { ...deed, victimId: event.victim, assistingParticipantIds: event.assists };
    case 'BUILDING_KILL': {
      const isTurret = event.structure !== 'inhibitor';
      return {
        ...deed,
        assistingParticipantIds: event.assists,
        teamId: event.side === 'blue' ? 200 : 100,
        buildingType: isTurret ? 'TOWER_BUILDING' : 'INHIBITOR_BUILDING',
        laneType: `${event.lane.slice(0, 3).toUpperCase()}_LANE`,
        towerType: `${isTurret ? event.structure.toUpperCase() : 'UNDEFINED'}_TURRET`,
      };
    }
    case 'ELITE_MONSTER_KILL': {
      const kind = event.monster === 'elder' ? 'ELDER' : event.element && ELEMENTS[event.element];
      const team = !player && event.side && { killerTeamId: event.side === 'blue' ? 100 : 200 };
      return {
        ...deed,
        ...team,
        monsterType: MONSTERS[event.monster],
        ...(kind && { monsterSubType: `${kind}_DRAGON` }),
      };
    }
    case 'WARD_PLACED':
      return { ...WARDS[event.ward], creatorId: player };
    case 'WARD_KILL':
      return { ...WARDS[event.ward], killerId: player };
    case 'ITEM_PURCHASED':
    case 'ITEM_SOLD':
    case 'ITEM_DESTROYED':
      return { participantId: player, itemId: event.item };
    case 'ITEM_UNDO': {
      const [beforeId, afterId] = event.undoes === 'purchase' ? [event.item, 0] : [0, event.item];
      return { participantId: player, afterId, beforeId };
    }
    case 'SKILL_LEVEL_UP':
      return {
        participantId: player,
        skillSlot: event.slot,
        levelUpType: event.evolves ? 'EVOLVE' : 'NORMAL',
      };
    default:
      return null;
  }
}

/** Riot's records again, for a bundled game, which keeps only the game model. */
export const rebuildRecords = (events: GameEvent[]): RiotRecord[] =>
  events.flatMap((event) => {
    const fields = fieldsOf(event);
    return fields ? [{ type: event.type, timestamp: event.timestamp, ...fields }] : [];
  });
