import * as z from 'zod/mini';
import type { Item, ItemKind } from './item';
import { tidyName } from './tidy';

/** One patch's own names, as Data Dragon lists them. */
export interface PatchNames {
  items: Record<string, Item>;
  champions: Record<string, string[]>;
}

const itemSchema = z.object({
  name: z.string(),
  tags: z.array(z.string()),
  into: z.optional(z.array(z.string())),
  consumed: z.optional(z.boolean()),
  requiredAlly: z.optional(z.string()),
  gold: z.object({ total: z.number(), purchasable: z.boolean() }),
});
const championSchema = z.object({ key: z.string(), id: z.string(), name: z.string() });
const fileSchema = z.object({ data: z.record(z.string(), z.unknown()) });

type DragonItem = z.infer<typeof itemSchema>;

/** The entries of one of Data Dragon's files. One that has changed shape is left out alone. */
function entriesOf<Entry>(file: unknown, schema: z.ZodMiniType<Entry>): Map<string, Entry> {
  const entries = Object.entries(z.parse(fileSchema, file).data).flatMap(([id, value]) => {
    const { data } = z.safeParse(schema, value);
    return data ? [[id, data] as const] : [];
  });
  return new Map(entries);
}

function kindOf(item: DragonItem, shop: Map<string, DragonItem>): ItemKind {
  if (item.tags.includes('Trinket')) return 'trinket';
  if (item.consumed || item.tags.includes('Consumable')) return 'consumable';
  const upgrades = (item.into ?? []).filter(
    (id) => shop.get(id)?.gold.purchasable && !shop.get(id)?.requiredAlly,
  );
  const finished = upgrades.length === 0 && item.gold.total >= 2000;
  if (!finished) return 'other';
  return item.requiredAlly || item.name.startsWith('Enchantment') ? 'upgrade' : 'core';
}

/** The items of `item.json` by id. Five-digit ids belong to other game modes, and some names are markup. */
export function readItems(file: unknown): PatchNames['items'] {
  const shop = entriesOf(file, itemSchema);
  const named = [...shop].filter(([id, { name }]) => id.length === 4 && name && !/[<@%]/.test(name));
  return Object.fromEntries(
    named.map(([id, item]) => [id, { name: tidyName(item.name, 60), kind: kindOf(item, shop) }]),
  );
}

/** The champions of `champion.json` by number: the name, and the icon's name where that differs. */
export function readChampions(file: unknown): PatchNames['champions'] {
  const champions = [...entriesOf(file, championSchema).values()];
  return Object.fromEntries(
    champions.map(({ key, id, name }) => [key, id === name ? [tidyName(name)] : [tidyName(name), id]]),
  );
}
