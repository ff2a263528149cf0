import type { GameSoFar } from '../match/cut';
import { itemAt, type Shop } from '../match/names/items';
import { ROLE_QUESTS_FROM } from '../match/rules';
import { Bag } from './bag';
import { BECOMES, BOOTS, FREE_BOOTS, QUEST_BOOTS, TRINKETS } from './item-lines';
import { itemStepsOf, type Step } from './item-steps';
import { questOf, type Quest } from './quests';

export interface Inventory {
  /** Ids, trinket last. */
  items: number[];
  quest: Quest | null;
}

const STARTING_TRINKET = 3340;
const SLOTS = 6;
/** Wards that stack, on patches older than our names. */
const OLD_WARDS = [2043, 2044];

function takeStep(bag: Bag, step: Step, quest: Quest | null, stacks: (item: number) => boolean): void {
  const bought = step.filter((event) => event.type === 'ITEM_PURCHASED').map((event) => event.item);
  const components: number[] = [];
  const usedAtOnce: number[] = [];
  // A purchase and the components it uses up come in either order.
  for (const { type, item, timestamp } of step) {
    // The Eye of the Herald "destroys" the trinket, which then comes back unlogged.
    if (type !== 'ITEM_DESTROYED' || TRINKETS.has(item)) continue;
    // A quest "destroys" the boots that it upgrades or moves.
    if (timestamp === quest?.at && BOOTS.includes(item)) {
      if (!bag.items.includes(item)) bag.add(item);
    } else if (bought.includes(item) && stacks(item)) usedAtOnce.push(item);
    else if (bag.remove(item) && bought.length > 0) components.push(item);
    else if (bought.length === 0 && BECOMES[item] && !bag.items.includes(BECOMES[item]))
      bag.add(BECOMES[item]);
  }
  for (const event of step) {
    if (event.type === 'ITEM_PURCHASED') bag.buy(event, components);
    else if (event.type === 'ITEM_SOLD') bag.sell(event);
    else if (event.type === 'ITEM_UNDO') bag.undo(event.item, event.undoes);
  }
  usedAtOnce.forEach((item) => bag.remove(item));
}

/** A player has one pair of boots, which the mid laner's quest upgrades. */
function withOneBoots(items: number[], quest: Quest | null): number[] {
  const pairs = items.filter((item) => BOOTS.includes(item));
  const worn = items.lastIndexOf(pairs.findLast((item) => item !== FREE_BOOTS) ?? FREE_BOOTS);
  return items.flatMap((item, index) => {
    if (!BOOTS.includes(item)) return item;
    return index !== worn ? [] : quest?.role === 'mid' ? (QUEST_BOOTS[item] ?? item) : item;
  });
}

/** Each player's items and quest, in participant order. */
export function inventoriesOf(game: GameSoFar): Inventory[] {
  const stacking = new Map(OLD_WARDS.map((item) => [item, true]));
  const stacks = (item: number): boolean =>
    stacking.get(item) ?? stacking.set(item, itemAt(game, item)?.kind === 'consumable').get(item)!;

  return itemStepsOf(game).map((steps) => {
    const quest = questOf(steps, game.patch);
    // Some patches hand out the first trinket with no event.
    const bag = new Bag(steps.length > 0 ? STARTING_TRINKET : null);
    for (const step of steps) takeStep(bag, step, quest, stacks);

    const held = game.patch >= ROLE_QUESTS_FROM ? withOneBoots(bag.items, quest) : bag.items;
    const slots = held.filter((item, index) => !stacks(item) || held.indexOf(item) === index);
    // The bottom laner's quest moves their boots to a seventh slot.
    const room = SLOTS + Number(quest?.role === 'bottom' && slots.some((item) => BOOTS.includes(item)));
    // More than fits means that something went unlogged, most often a consumable being used.
    const kept = slots.length > room ? slots.filter((item) => !stacks(item)).slice(-room) : slots;
    return { items: bag.trinket === null ? kept : [...kept, bag.trinket], quest };
  });
}

/** Ids from 1000 to 1399 are components and starting items, and nearly all from 2000 to 2499 are consumables. */
const mayBeMajor = (id: number): boolean => !TRINKETS.has(id) && (id >= 2500 || (id >= 1400 && id < 2000));

/** Null when one of the items is not known on that patch, and so might be major. */
export function majorItemCount(items: number[], shop: Shop): number | null {
  const kinds = items.map((id) => itemAt(shop, id)?.kind ?? (mayBeMajor(id) ? null : 'other'));
  return kinds.includes(null) ? null : kinds.filter((kind) => kind === 'core' || kind === 'upgrade').length;
}
