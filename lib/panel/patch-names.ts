import * as z from 'zod/mini';
import { dataDragonAddress } from '../language/data-dragon';
import { readChampions, readItems, type PatchNames } from '../match/names/data-dragon';
import { ITEM_KINDS } from '../match/names/item';
import { hasOwnItems } from '../match/names/items';
import type { Patch } from '../match/patch';
import { videoRecords } from '../storage/video-records';

/** The card waits for names, so they get little time. Without them, items are only left out. */
const TIMEOUT = 4000;
const RETRY_AFTER = 600_000;

const namesSchema = z.object({
  version: z.literal(1),
  items: z.record(z.string(), z.object({ name: z.string(), kind: z.enum(ITEM_KINDS) })),
  champions: z.record(z.string(), z.array(z.string())),
});

const records = videoRecords('patch-names', 60);
const askedAt = new Map<Patch, number>();

async function download(patch: Patch): Promise<z.infer<typeof namesSchema>> {
  const read = async (file: string): Promise<unknown> => {
    const address = dataDragonAddress(patch, `data/en_US/${file}.json`);
    const signal = AbortSignal.timeout(TIMEOUT);
    return (await fetch(address, { credentials: 'omit', referrerPolicy: 'no-referrer', signal })).json();
  };
  const [items, champions] = await Promise.all([read('item'), read('champion')]);
  return { version: 1, items: readItems(items), champions: readChampions(champions) };
}

/** The names of a patch that the bundle lacks: from storage, or if `mayFetch`, from Data Dragon. */
export async function namesOf(patch: Patch, mayFetch: boolean): Promise<PatchNames | null> {
  if (hasOwnItems(patch)) return null;
  const key = String(patch);
  const stored = z.safeParse(namesSchema, await records.read(key).catch(() => null)).data;
  if (stored || !mayFetch || Date.now() - (askedAt.get(patch) ?? 0) < RETRY_AFTER) return stored ?? null;
  askedAt.set(patch, Date.now());
  const names = await download(patch).catch(() => null);
  if (names) await records.change(key, () => names).catch(() => {});
  return names;
}
