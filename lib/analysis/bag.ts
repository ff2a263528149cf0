import { QUEST_BOOTS, SUPPORT_ITEMS, TRINKETS } from './item-lines';
import type { ItemEvent } from './item-steps';

/** A purchase or sale that can still be undone. */
interface Deal {
  event: ItemEvent;
  components: number[];
  trinketBefore: number | null;
}

/** One player's items while their steps are replayed. */
export class Bag {
  items: number[] = [];
  private deals: Deal[] = [];

  constructor(public trinket: number | null) {}

  /** Upgraded boots may be logged under either id. */
  remove(item: number): boolean {
    const index = this.items.findLastIndex((held) => held === item || QUEST_BOOTS[held] === item);
    return index >= 0 && this.items.splice(index, 1).length > 0;
  }

  add(item: number): void {
    if (SUPPORT_ITEMS.includes(item)) this.items = this.items.filter((held) => !SUPPORT_ITEMS.includes(held));
    this.items.push(item);
  }

  buy(event: ItemEvent, components: number[]): void {
    this.deals.push({ event, components, trinketBefore: this.trinket });
    if (TRINKETS.has(event.item)) this.trinket = event.item;
    else this.add(event.item);
  }

  sell(event: ItemEvent): void {
    this.deals.push({ event, components: [], trinketBefore: this.trinket });
    if (!this.remove(event.item) && SUPPORT_ITEMS.includes(event.item))
      SUPPORT_ITEMS.forEach((item) => this.remove(item));
  }

  /** Item 0 is whatever was dealt last: Riot gives no id when upgraded boots are undone. */
  undo(item: number, undoes: 'purchase' | 'sale'): void {
    const type = undoes === 'sale' ? 'ITEM_SOLD' : 'ITEM_PURCHASED';
    const index = this.deals.findLastIndex(
      ({ event }) =>
        item === 0 || (event.type === type && [event.item, QUEST_BOOTS[event.item]].includes(item)),
    );
    const [deal] = index < 0 ? [] : this.deals.splice(index, 1);
    const dealt = deal?.event ?? { type, item };
    if (TRINKETS.has(dealt.item)) this.trinket = deal?.trinketBefore ?? this.trinket;
    else if (dealt.type === 'ITEM_SOLD' && dealt.item !== 0) this.add(dealt.item);
    else if (this.remove(dealt.item)) this.items.push(...(deal?.components ?? []));
  }
}
