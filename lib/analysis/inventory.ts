import type { GameSoFar } from '../match/cut';
import type { EventOf } from '../match/events';
import { itemAt } from '../match/names/items';
import type { Patch } from '../match/patch';

type ItemEvent = EventOf<'ITEM_PURCHASED' | 'ITEM_SOLD' | 'ITEM_DESTROYED' | 'ITEM_UNDO'>;

/** Items that turn into another with no purchase: Riot logs only that the first was destroyed. */
const BECOMES: Record<number, number> = {
  3003: 3040, // Archangel's Staff
  3007: 3048,
  3004: 3042, // Manamune
  3008: 3043,
  3119: 3121, // Winter's Approach
  2419: 2423, // Stopwatches
  2420: 2421,
  2423: 2424,
  3850: 3851, // Support quests
  3851: 3853,
  3854: 3855,
  3855: 3857,
  3858: 3859,
  3859: 3860,
  3862: 3863,
  3863: 3864,
  3865: 3866,
  3866: 3867,
};
const STARTING_TRINKET = 3340;
const TRINKETS = new Set([3340, 3341, 3342, 3361, 3362, 3363, 3364, 3330]);
const SLOTS = 6;

interface Purchase {
  item: number;
  components: number[];
  trinketBefore: number | null;
}

function replay(
  events: ItemEvent[],
  trinketAtStart: number | null,
  stacks: (item: number) => boolean,
): number[] {
  const bag: number[] = [];
  const purchases: Purchase[] = [];
  let trinket = trinketAtStart;
  function remove(item: number): boolean {
    const index = bag.lastIndexOf(item);
    return index >= 0 && bag.splice(index, 1).length > 0;
  }

  // A purchase and the components it uses up share one timestamp, in either order.
  const buying = new Set(events.filter((e) => e.type === 'ITEM_PURCHASED').map((e) => e.timestamp));
  const usedAt = new Map<number, number[]>();
  const componentsAt = (time: number): number[] => usedAt.get(time) ?? usedAt.set(time, []).get(time)!;

  for (const event of events) {
    const { item, timestamp } = event;
    if (event.type === 'ITEM_PURCHASED') {
      purchases.push({ item, components: componentsAt(timestamp), trinketBefore: trinket });
      if (TRINKETS.has(item)) trinket = item;
      else bag.push(item);
    } else if (event.type === 'ITEM_UNDO' && event.undoes === 'purchase') {
      const index = purchases.findLastIndex((purchase) => purchase.item === item);
      const [undone] = index < 0 ? [] : purchases.splice(index, 1);
      if (TRINKETS.has(item)) trinket = undone?.trinketBefore ?? trinket;
      else if (remove(item)) bag.push(...(undone?.components ?? []));
    } else if (TRINKETS.has(item) || item === 0) {
      // The Eye of the Herald "destroys" the trinket, which then comes back unlogged.
    } else if (event.type === 'ITEM_UNDO') {
      bag.push(item);
    } else {
      const held = remove(item);
      if (event.type === 'ITEM_SOLD') continue;
      if (buying.has(timestamp)) componentsAt(timestamp).push(...(held ? [item] : []));
      else if (BECOMES[item] && !bag.includes(BECOMES[item])) bag.push(BECOMES[item]);
    }
  }
  const slots = bag.filter((item, index) => !stacks(item) || bag.indexOf(item) === index);
  // More than fits means that something went unlogged, most often a consumable being used.
  const kept = slots.length > SLOTS ? slots.filter((item) => !stacks(item)).slice(-SLOTS) : slots;
  return trinket === null ? kept : [...kept, trinket];
}

/** Each player's item ids, trinket last, in participant order. */
export function inventoriesOf(game: GameSoFar): number[][] {
  const byPlayer = game.players.map((): ItemEvent[] => []);
  for (const event of game.events) {
    if ('item' in event && event.player) byPlayer[event.player - 1]?.push(event);
  }
  const stacking = new Map([
    [2043, true],
    [2044, true],
  ]);
  const stacks = (item: number): boolean =>
    stacking.get(item) ?? stacking.set(item, itemAt(game.patch, item)?.kind === 'consumable').get(item)!;
  // Some patches hand out the first trinket with no event.
  return byPlayer.map((events) => replay(events, events.length > 0 ? STARTING_TRINKET : null, stacks));
}

/** Ids from 1000 to 1399 are components and starting items, and nearly all from 2000 to 2499 are consumables. */
const mayBeMajor = (id: number): boolean => !TRINKETS.has(id) && (id >= 2500 || (id >= 1400 && id < 2000));

/** Null when one of the items is not known on that patch, and so might be major. */
export function majorItemCount(items: number[], patch: Patch): number | null {
  const kinds = items.map((id) => itemAt(patch, id)?.kind ?? (mayBeMajor(id) ? null : 'other'));
  return kinds.includes(null) ? null : kinds.filter((kind) => kind === 'core' || kind === 'upgrade').length;
}
