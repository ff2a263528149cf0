import { dataDragonVersion, type Patch } from '../match/patch';

/** A name is not worth a long wait. */
const TIMEOUT = 8000;

export const dataDragonAddress = (patch: Patch, path: string): string =>
  `https://ddragon.leagueoflegends.com/cdn/${dataDragonVersion(patch)}/${path}`;

/** One of Data Dragon's files, fetched once and kept. */
export async function fetchKept(address: string, type: string): Promise<Response> {
  const cache = await caches.open('data-dragon');
  const kept = await cache.match(address);
  if (kept) return kept;
  const signal = AbortSignal.timeout(TIMEOUT);
  const response = await fetch(address, { credentials: 'omit', referrerPolicy: 'no-referrer', signal });
  if (!response.ok || !response.headers.get('content-type')?.startsWith(type))
    throw new Error('No such file');
  // A full disk costs only the caching.
  await cache.put(address, response.clone()).catch(() => {});
  return response;
}

/** Data Dragon names each language with its likeliest region: `ko_KR`, `pt_BR`, `zh_TW`. */
export function dataDragonLocale(code: string): string {
  const { language, region } = new Intl.Locale(code).maximize();
  return `${language}_${region}`;
}

export async function fetchData(patch: Patch, code: string, file: string): Promise<unknown> {
  const address = dataDragonAddress(patch, `data/${dataDragonLocale(code)}/${file}.json`);
  return (await fetchKept(address, 'application/json')).json();
}
