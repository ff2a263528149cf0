import type { GameSoFar } from '../match/cut';
import { isKill, sideOf, type EventOf } from '../match/events';
import type { Player } from '../match/game';
import { itemAt } from '../match/names/items';
import { BECOMES, FREE_BOOTS, SUPPORT_ITEMS, WORLD_ATLAS } from './item-lines';

export type ItemEvent = EventOf<'ITEM_PURCHASED' | 'ITEM_SOLD' | 'ITEM_DESTROYED' | 'ITEM_UNDO'>;

/** What happened to one player's items in one millisecond, such as a purchase and the components it used up. */
export type Step = ItemEvent[];

/** Magical Footwear arrives at 12:00, and sooner with each takedown. */
const FOOTWEAR = { due: 720_000, takedown: 45_000 };
/** A jungler's pet and quest, and the earliest that they can be finished. */
const JUNGLE_QUEST = { items: [1101, 1102, 1103, 1204], from: 600_000 };

/** Viego's items are all "destroyed" as he takes over a body, and the body's as he leaves it. He keeps his own. */
function isPossession(step: Step, game: GameSoFar): boolean {
  if (step.some((event) => event.type !== 'ITEM_DESTROYED')) return false;
  const { item, timestamp } = step[0]!;
  const changesAlone =
    itemAt(game, item)?.kind === 'consumable' || (item in BECOMES && !SUPPORT_ITEMS.includes(item));
  const endsQuest = timestamp > JUNGLE_QUEST.from && step.every((e) => JUNGLE_QUEST.items.includes(e.item));
  return !(step.length === 1 && changesAlone) && !endsQuest;
}

function freeBootsAt({ id }: Player, game: GameSoFar): number {
  const takedowns = game.events.filter((e) => isKill(e) && (e.player === id || e.assists.includes(id)));
  return takedowns.reduce(
    (due, { timestamp }) => (timestamp < due ? Math.max(timestamp, due - FOOTWEAR.takedown) : due),
    FOOTWEAR.due,
  );
}

/** From 15.9, "nobody" buys each support's first item. It goes by the line-up, until someone is seen with one. */
function getsWorldAtlas(player: Player, itemEvents: ItemEvent[]): boolean {
  const atlases = itemEvents.filter((event) => event.item === WORLD_ATLAS);
  const holder = atlases.find((event) => event.player && sideOf(event.player) === player.side);
  return !holder && player.role === 'support' && atlases.some((event) => !event.player);
}

/** Each player's steps in time order, with the items that are handed out and without Viego's possessions. */
export function itemStepsOf(game: GameSoFar): Step[][] {
  const itemEvents = game.events.filter((event) => 'item' in event);
  return game.players.map((player) => {
    const given = (item: number, timestamp: number): Step[] =>
      timestamp <= game.now ? [[{ type: 'ITEM_PURCHASED', timestamp, player: player.id, item }]] : [];
    const steps: Step[] = [];
    for (const event of itemEvents) {
      if (event.player !== player.id) continue;
      if (steps.at(-1)?.[0]!.timestamp === event.timestamp) steps.at(-1)!.push(event);
      else steps.push([event]);
    }
    return [
      ...(getsWorldAtlas(player, itemEvents) ? given(WORLD_ATLAS, 0) : []),
      ...(player.freeBoots ? given(FREE_BOOTS, freeBootsAt(player, game)) : []),
      ...(player.champion === 'Viego' ? steps.filter((step) => !isPossession(step, game)) : steps),
    ].sort((a, b) => a[0]!.timestamp - b[0]!.timestamp);
  });
}
