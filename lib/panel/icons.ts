import { dataDragonVersion, type Patch } from '../match/patch';

const RETRY_AFTER = 60_000;

const icons = new Map<string, Promise<string | null>>();

export const iconAddress = (patch: Patch, kind: 'champion' | 'item', name: string | number): string =>
  `https://ddragon.leagueoflegends.com/cdn/${dataDragonVersion(patch)}/img/${kind}/${encodeURIComponent(name)}.png`;

async function fetchIcon(address: string): Promise<string> {
  const cache = await caches.open('data-dragon');
  let response = await cache.match(address);
  if (!response) {
    response = await fetch(address, { credentials: 'omit', referrerPolicy: 'no-referrer' });
    if (!response.ok || response.headers.get('content-type') !== 'image/png') throw new Error('No such icon');
    // A full disk costs only the caching.
    await cache.put(address, response.clone()).catch(() => {});
  }
  return URL.createObjectURL(await response.blob());
}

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
