import { placeOf } from '../analysis/places';
import { opposite, type GameEvent, type Ward } from '../match/events';
import { playerOf, type Lineup } from '../match/game';
import { itemAt } from '../match/names/items';
import { monsterName, placeName, structureName } from './naming';
import { capitalise, listOf } from './words';

const WARDS: Record<Ward, string> = {
  stealth: 'a ward',
  control: 'a control ward',
  farsight: 'a farsight ward',
  other: 'a ward or trap',
};
const ABILITIES = ['an ability', 'Q', 'W', 'E', 'their ultimate'];
const FEATS = { 'first-blood': 'draws first blood', multi: 'scores a multikill', ace: 'completes an ace' };

function deedOf(event: GameEvent, lineup: Lineup): string {
  const { tags } = lineup;
  const name = (id: number): string => playerOf(lineup, id).name;
  const withTeam = (id: number): string => `${tags[playerOf(lineup, id).side]}'s ${name(id)}`;
  const actor = 'player' in event && event.player ? withTeam(event.player) : null;
  const item = ('item' in event && itemAt(lineup, event.item)?.name) || 'an item';
  const deed = (active: string, passive: string, thing: string): string =>
    actor ? `${actor} ${active} ${thing}` : `${capitalise(thing)} is ${passive}`;

  switch (event.type) {
    case 'CHAMPION_KILL':
      return actor ? `${actor} kills ${name(event.victim)}` : `${withTeam(event.victim)} dies`;
    case 'BUILDING_KILL': {
      const owner = tags[opposite(event.side)];
      const structure =
        event.structure === 'nexus'
          ? `one of ${owner}'s Nexus turrets`
          : `${owner}'s ${structureName(event)}`;
      return actor ? `${actor} destroys ${structure}` : `${tags[event.side]} destroy ${structure}`;
    }
    case 'ELITE_MONSTER_KILL': {
      const monster = event.monster === 'grub' ? 'a void grub' : monsterName(event.monster, event.element);
      if (!event.side) return `${capitalise(monster)} leaves the map, taken by nobody`;
      return actor ? `${actor} takes ${monster}` : `${tags[event.side]} take ${monster}`;
    }
    case 'WARD_PLACED':
      return deed('places', 'placed', WARDS[event.ward]);
    case 'WARD_KILL':
      return deed('clears', 'cleared', WARDS[event.ward]);
    case 'ITEM_PURCHASED':
      return deed('buys', 'handed out', item);
    case 'ITEM_SOLD':
      return deed('sells', 'sold', item);
    case 'ITEM_DESTROYED':
      return deed('uses or upgrades', 'used up', item);
    case 'ITEM_UNDO':
      return deed('undoes', 'undone', `the ${event.undoes} of ${item}`);
    case 'SKILL_LEVEL_UP':
      return deed(
        event.evolves ? 'evolves' : 'ranks up',
        'ranked up',
        ABILITIES[actor ? event.slot : 0] ?? 'an ability',
      );
    case 'LEVEL_UP':
      return deed('reaches', 'reached', `level ${event.level}`);
    case 'CHAMPION_SPECIAL_KILL':
      return `${actor ?? 'A team'} ${FEATS[event.feat]}`;
    case 'CHAMPION_TRANSFORM':
      return `${actor ?? 'A champion'} changes form`;
    case 'TURRET_PLATE_DESTROYED':
      return `${tags[event.side]} break a turret plate in the ${event.lane} lane`;
    case 'DRAGON_SOUL_GIVEN':
      if (event.side) return `${tags[event.side]} gain the ${event.element ?? 'dragon'} soul`;
      return `The dragon soul on offer is ${event.element ?? 'revealed'}`;
    case 'FEAT_UPDATE':
      return 'The race for the Feats of Strength moves on';
    case 'OBJECTIVE_BOUNTY_PRESTART':
      return 'Objective bounties are about to start';
    case 'OBJECTIVE_BOUNTY_FINISH':
      return 'Objective bounties end';
    case 'PAUSE_START':
      return 'The game is paused';
    case 'PAUSE_END':
      return event.timestamp === 0 ? 'The game begins' : 'Play resumes';
    case 'GAME_END':
      return 'The game ends';
  }
}

function detailOf(event: GameEvent, lineup: Lineup): string {
  if (event.type !== 'CHAMPION_KILL') return '';
  const place = placeName(placeOf(event), event.timestamp, lineup);
  if (!event.player) return `${place}, with no killer credited`;
  const helpers = event.assists.map((id) => playerOf(lineup, id).name);
  return helpers.length > 0 ? `${place}, helped by ${listOf(helpers)}` : place;
}

/** One event in plain words, with no codes or ids: what happened, then where and with whom. */
export const eventParts = (event: GameEvent, lineup: Lineup): [deed: string, detail: string] => [
  deedOf(event, lineup),
  detailOf(event, lineup),
];

export const describeEvent = (event: GameEvent, lineup: Lineup): string =>
  eventParts(event, lineup).join(' ').trim();
