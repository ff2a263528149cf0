import champions from './champions.generated.json';
import type { PatchNames } from './data-dragon';
import { LATER_CHAMPIONS } from './looked-up';

const BUNDLED: PatchNames['champions'] = { ...LATER_CHAMPIONS, ...champions };

/** `fetched` adds the champions released since the tables were built. */
export function championById(
  id: number,
  fetched: PatchNames['champions'] = {},
): { name: string; icon: string } | undefined {
  const [name, icon = name] = BUNDLED[id] ?? fetched[id] ?? [];
  return name && icon ? { name, icon } : undefined;
}

export const CHAMPION_NAMES: string[] = Object.values(BUNDLED).map(([name]) => name!);
