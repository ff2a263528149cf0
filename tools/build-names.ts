// Rebuilds the champion and item tables: `npx tsx tools/build-names.ts <dir>`, where the folder holds
// Data Dragon's `<version>/item.json.gz` and, for the newest version, `champion.json.gz`.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import type { ItemKind } from '../lib/match/names/items';
import { parsePatch } from '../lib/match/patch';

interface DragonItem {
  name: string;
  tags: string[];
  into?: string[];
  consumed?: boolean;
  requiredAlly?: string;
  gold: { total: number; purchasable: boolean };
}

const folder = process.argv[2];
if (!folder) throw new Error('Give the Data Dragon folder.');
const versions = readdirSync(folder).sort((a, b) => parsePatch(a)! - parsePatch(b)!);

function read<Entry>(version: string, file: string): Record<string, Entry> {
  return JSON.parse(gunzipSync(readFileSync(join(folder!, version, `${file}.json.gz`))).toString()).data;
}

function write(name: string, value: unknown): void {
  writeFileSync(
    join(import.meta.dirname, `../lib/match/names/${name}.generated.json`),
    JSON.stringify(value) + '\n',
  );
}

function kindOf(item: DragonItem, shop: Record<string, DragonItem>): ItemKind {
  if (item.tags.includes('Trinket')) return 'trinket';
  if (item.consumed || item.tags.includes('Consumable')) return 'consumable';
  const upgrades = (item.into ?? []).filter((id) => shop[id]?.gold.purchasable && !shop[id].requiredAlly);
  const finished = upgrades.length === 0 && item.gold.total >= 2000;
  return finished && !item.requiredAlly && !item.name.startsWith('Enchantment') ? 'core' : 'other';
}

// Five-digit ids belong to other game modes.
const shops = versions.map((version) => read<DragonItem>(version, 'item'));
const ids = [...new Set(shops.flatMap(Object.keys))].filter((id) => id.length === 4);
const rowOf = (id: string): ([string, ItemKind] | null)[] =>
  shops.map((shop) => {
    const item = shop[id];
    return item?.name && !/[<@%]/.test(item.name) ? [item.name.trim(), kindOf(item, shop)] : null;
  });
write('items', {
  patches: versions.map(parsePatch),
  items: Object.fromEntries(ids.map((id) => [id, rowOf(id)])),
});

const champions = Object.values(
  read<{ key: string; id: string; name: string }>(versions.at(-1)!, 'champion'),
);
write(
  'champions',
  Object.fromEntries(champions.map(({ key, id, name }) => [key, id === name ? [name] : [name, id]])),
);
