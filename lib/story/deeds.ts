import type { GameEvent } from '../match/events';
import type { Lineup } from '../match/game';
import { itemAt } from '../match/names/items';
import type { Deed, KillDetail, NamedItem, Spoil } from './kinds/phrases';
import { placeOfKill } from './places';
import { namedMonster } from './spoils';

const ACTS = {
  ITEM_PURCHASED: 'buy',
  ITEM_SOLD: 'sell',
  ITEM_DESTROYED: 'use',
  purchase: 'undoPurchase',
  sale: 'undoSale',
} as const;

const NOTICES = {
  FEAT_UPDATE: 'feats',
  OBJECTIVE_BOUNTY_PRESTART: 'bountiesStart',
  OBJECTIVE_BOUNTY_FINISH: 'bountiesEnd',
  PAUSE_START: 'pause',
  PAUSE_END: 'resume',
  GAME_END: 'end',
} as const;

export const namedItem = (id: number, lineup: Lineup): NamedItem => ({
  kind: 'item',
  id,
  name: itemAt(lineup, id)?.name ?? null,
});

/** What one event says. */
export function deedOf(event: GameEvent, lineup: Lineup): Deed {
  const player = 'player' in event ? event.player : null;
  switch (event.type) {
    case 'CHAMPION_KILL':
      return { kind: 'killDeed', player, victim: event.victim };
    case 'BUILDING_KILL':
      return { kind: 'buildingDeed', player, side: event.side, lane: event.lane, structure: event.structure };
    case 'ELITE_MONSTER_KILL': {
      if (!event.side) return { kind: 'monsterLeaves', monster: namedMonster(event.monster, event.element) };
      const monster: Spoil =
        event.monster === 'grub' ? { kind: 'grubs', count: 1 } : namedMonster(event.monster, event.element);
      return { kind: 'monsterDeed', player, side: event.side, monster };
    }
    case 'WARD_PLACED':
    case 'WARD_KILL':
      return { kind: 'wardDeed', player, ward: event.ward, cleared: event.type === 'WARD_KILL' };
    case 'ITEM_PURCHASED':
    case 'ITEM_SOLD':
    case 'ITEM_DESTROYED':
    case 'ITEM_UNDO': {
      const act = ACTS[event.type === 'ITEM_UNDO' ? event.undoes : event.type];
      return { kind: 'itemDeed', player, item: namedItem(event.item, lineup), act };
    }
    case 'SKILL_LEVEL_UP':
      return { kind: 'skillDeed', player, slot: event.slot, evolves: event.evolves };
    case 'LEVEL_UP':
      return { kind: 'levelDeed', player, level: event.level };
    case 'CHAMPION_SPECIAL_KILL':
      return { kind: 'featDeed', player, feat: event.feat === 'first-blood' ? 'firstBlood' : event.feat };
    case 'CHAMPION_TRANSFORM':
      return { kind: 'formDeed', player };
    case 'TURRET_PLATE_DESTROYED':
      return { kind: 'plateDeed', side: event.side, lane: event.lane };
    case 'DRAGON_SOUL_GIVEN':
      return { kind: 'soulDeed', side: event.side, element: event.element };
    default:
      return {
        kind: 'gameDeed',
        what: event.type === 'PAUSE_END' && event.timestamp === 0 ? 'begin' : NOTICES[event.type],
      };
  }
}

/** Where a kill was, and with whom. Other events have no more to say. */
export function detailOf(event: GameEvent, lineup: Lineup): KillDetail | null {
  if (event.type !== 'CHAMPION_KILL') return null;
  return {
    kind: 'killDetail',
    place: placeOfKill(event, lineup),
    credited: event.player !== null,
    helpers: event.assists,
  };
}
