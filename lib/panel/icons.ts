import { dataDragonAddress, fetchKept } from '../language/data-dragon';
import type { Patch } from '../match/patch';

const RETRY_AFTER = 60_000;

const icons = new Map<string, Promise<string | null>>();

export const iconAddress = (patch: Patch, kind: 'champion' | 'item', name: string | number): string =>
  dataDragonAddress(patch, `img/${kind}/${encodeURIComponent(name)}.png`);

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
