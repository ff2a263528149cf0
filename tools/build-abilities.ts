// `npx tsx tools/build-abilities.ts <championFull.json[.gz]>` writes the table of ability names from Data Dragon's English file.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';

interface Champion {
  name: string;
  passive: { name: string };
  spells: { name: string }[];
}

const path = process.argv[2];
if (!path) throw new Error("Give Data Dragon's championFull.json.");
const bytes = readFileSync(path);
const { version, data } = JSON.parse(String(path.endsWith('.gz') ? gunzipSync(bytes) : bytes)) as {
  version: string;
  data: Record<string, Champion>;
};
// Names only: the descriptions are Riot's text.
const champions = Object.fromEntries(
  Object.values(data).map(({ name, passive, spells }) => [
    name,
    [passive, ...spells].map((ability) => ability.name.trim()),
  ]),
);
writeFileSync(
  join(import.meta.dirname, '../lib/take/abilities.generated.json'),
  `${JSON.stringify({ version, champions })}\n`,
);
