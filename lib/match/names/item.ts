/** An `upgrade` is a jungler's enchantment or one of Ornn's. It counts as a major item, but is no news. */
export const ITEM_KINDS = ['core', 'upgrade', 'trinket', 'consumable', 'other'] as const;

export type ItemKind = (typeof ITEM_KINDS)[number];

export interface Item {
  name: string;
  kind: ItemKind;
}
