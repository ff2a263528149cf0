// Rebuilds the champion and item tables: `npx tsx tools/build-names.ts <dir>`, where the folder holds
// Data Dragon's `<version>/item.json.gz` and, for the newest version, `champion.json.gz`.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { readChampions, readItems } from '../lib/match/names/data-dragon';
import { parsePatch } from '../lib/match/patch';

const folder = process.argv[2];
if (!folder) throw new Error('Give the Data Dragon folder.');
const versions = readdirSync(folder).sort((a, b) => parsePatch(a)! - parsePatch(b)!);

function read(version: string, file: string): unknown {
  return JSON.parse(gunzipSync(readFileSync(join(folder!, version, `${file}.json.gz`))).toString());
}

function write(name: string, value: unknown): void {
  writeFileSync(
    join(import.meta.dirname, `../lib/match/names/${name}.generated.json`),
    JSON.stringify(value) + '\n',
  );
}

const shops = versions.map((version) => readItems(read(version, 'item')));
const ids = [...new Set(shops.flatMap(Object.keys))];
function rowOf(id: string): (number | string)[][] {
  const listed = shops.map((shop) => (shop[id] ? [shop[id].name, shop[id].kind] : []));
  return listed.flatMap((item, snapshot) =>
    String(item) === String(listed[snapshot - 1] ?? []) ? [] : [[snapshot, ...item]],
  );
}
write('items', {
  patches: versions.map(parsePatch),
  items: Object.fromEntries(ids.map((id) => [id, rowOf(id)])),
});
write('champions', readChampions(read(versions.at(-1)!, 'champion')));
