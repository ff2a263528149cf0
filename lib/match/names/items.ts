import type { Patch } from '../patch';
import type { Item, ItemKind } from './item';
import table from './items.generated.json';
import { SHOP_DIFFERENCES } from './looked-up';

/** Whose items are meant: a patch's, and its own list of them where that has been fetched. */
export interface Shop {
  patch: Patch;
  shop?: Record<string, Item>;
}

/** Patches that replaced much of the shop. Data Dragon's names from one side say nothing about the other. */
const SHOP_OVERHAULS: Patch[] = [801, 1023, 1401, 1701];

/** Ids that changed name between overhauls, with the first patch of the newer name. */
const RENAMED_AT: Record<number, Patch> = { 3364: 808, 3001: 1123, 3069: 802, 3092: 802, 3401: 802 };

/** Items that have had one id and one name since before the oldest Data Dragon we hold. */
const CLASSICS = new Set([
  1001, 1026, 1036, 1037, 1038, 1054, 1055, 1056, 1058, 2003, 3003, 3004, 3006, 3009, 3020, 3026, 3027, 3031,
  3046, 3047, 3057, 3065, 3068, 3070, 3071, 3072, 3075, 3078, 3083, 3085, 3087, 3089, 3100, 3102, 3110, 3111,
  3115, 3116, 3117, 3124, 3135, 3139, 3140, 3142, 3143, 3153, 3156, 3157, 3158, 3165, 3190,
]);

/** For each id, the snapshots at which it changed: the snapshot, then its name and kind unless it left the shop. */
const entries = new Map(
  Object.entries(table.items as unknown as Record<string, [number, string?, ItemKind?][]>),
);

const eraOf = (patch: Patch, id: number): number =>
  [...SHOP_OVERHAULS, RENAMED_AT[id] ?? 0].filter((start) => start <= patch).length;

const spelling = (item: Item): string => item.name.toLowerCase().replace(/^the /, '');

function listedIn(snapshot: number, id: number): Item | undefined {
  const [, name, kind] = entries.get(String(id))?.findLast(([from]) => from <= snapshot) ?? [];
  return name && kind ? { name, kind } : undefined;
}

export const hasOwnItems = (patch: Patch): boolean => table.patches.includes(patch);

/** The item that an id meant on a patch, or nothing where that is in doubt: Riot reuses ids. */
export function itemAt({ patch, shop }: Shop, id: number): Item | undefined {
  if (shop?.[id]) return shop[id];
  const different = SHOP_DIFFERENCES.find(
    ({ from, before, items }) => patch >= from && patch < before && id in items,
  );
  if (different) return different.items[id] ?? undefined;
  const { patches } = table;
  const next = patches.findIndex((snapshot) => snapshot >= patch);
  if (patches[next] === patch || (next === 0 && CLASSICS.has(id))) return listedIn(next, id);

  // The snapshots on either side. Past the newest, the last two show which ids are stable.
  const later = next === -1 ? patches.length - 1 : next;
  const around = [later - 1, later].filter((snapshot) => snapshot >= 0);
  const sameShop = around.filter((snapshot) => eraOf(patches[snapshot]!, id) === eraOf(patch, id));
  const witnesses = sameShop.length > 0 ? sameShop : around;
  const found = witnesses.flatMap((snapshot) => listedIn(snapshot, id) ?? []);
  const enough = sameShop.length > 0 ? 1 : 2;
  return found.length >= enough && new Set(found.map(spelling)).size === 1 ? found[0] : undefined;
}

/** Every name that an item has had, and those of a fetched shop. */
export function itemNames(shop: Shop['shop'] = {}): string[] {
  const others = [...SHOP_DIFFERENCES.map(({ items }) => items), shop].flatMap((items) =>
    Object.values(items),
  );
  const listed = [...entries.values()].flat().flatMap(([, name]) => name ?? []);
  return [...new Set([...listed, ...others.flatMap((item) => item?.name ?? [])])];
}
