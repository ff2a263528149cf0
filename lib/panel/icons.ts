import { dataDragonVersion, type Patch } from '../match/patch';

const RETRY_AFTER = 60_000;

const icons = new Map<string, Promise<string | null>>();

export const iconAddress = (patch: Patch, kind: 'champion' | 'item', name: string | number): string =>
  `https://ddragon.leagueoflegends.com/cdn/${dataDragonVersion(patch)}/img/${kind}/${encodeURIComponent(name)}.png`;

/** One of Data Dragon's files, fetched once and kept. */
export async function fetchKept(address: string, type: string): Promise<Response> {
  const cache = await caches.open('data-dragon');
  const kept = await cache.match(address);
  if (kept) return kept;
  const response = await fetch(address, { credentials: 'omit', referrerPolicy: 'no-referrer' });
  if (!response.ok || !response.headers.get('content-type')?.startsWith(type))
    throw new Error('No such file');
  // A full disk costs only the caching.
  await cache.put(address, response.clone()).catch(() => {});
  return response;
}

const fetchIcon = async (address: string): Promise<string> =>
  URL.createObjectURL(await (await fetchKept(address, 'image/png')).blob());

/** A local address for one of Riot's icons, fetched once and kept. Null when it cannot be had. */
export function loadIcon(address: string): Promise<string | null> {
  const icon =
    icons.get(address) ??
    fetchIcon(address).catch(() => {
      setTimeout(() => icons.delete(address), RETRY_AFTER);
      return null;
    });
  icons.set(address, icon);
  return icon;
}
