import * as z from 'zod/mini';
import { dataDragonVersion, type Patch } from '../match/patch';
import { fetchKept } from './icons';

const itemsSchema = z.object({
  data: z.record(
    z.string(),
    z.object({ plaintext: z.catch(z.string(), ''), description: z.catch(z.string(), '') }),
  ),
});

const shops = new Map<Patch, Promise<z.infer<typeof itemsSchema>['data']>>();

async function fetchShop(patch: Patch): Promise<z.infer<typeof itemsSchema>['data']> {
  const address = `https://ddragon.leagueoflegends.com/cdn/${dataDragonVersion(patch)}/data/en_US/item.json`;
  return z.parse(itemsSchema, await (await fetchKept(address, 'application/json')).json()).data;
}

/** A parsed document runs no script and fetches nothing. */
const textOf = (html: string): string =>
  new DOMParser()
    .parseFromString(html.replace(/(?:<(?:br|li)\/?>\s*)+/g, '\n'), 'text/html')
    .body.textContent.trim();

/** What an item does on a patch, in Riot's words. Null when they cannot be had. */
export async function itemNote(id: number, patch: Patch): Promise<string | null> {
  if (!shops.has(patch)) shops.set(patch, fetchShop(patch));
  const item = await shops.get(patch)!.then(
    (shop) => shop[id],
    () => void shops.delete(patch),
  );
  return item ? [item.plaintext, textOf(item.description)].filter(Boolean).join('\n') : null;
}
