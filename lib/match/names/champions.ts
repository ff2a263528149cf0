import champions from './champions.generated.json';

const byId = new Map(Object.entries(champions));

/** Adds the champions released since the table was built. */
export function learnChampions(names: Record<string, string[]>): void {
  for (const [id, entry] of Object.entries(names)) if (!byId.has(id)) byId.set(id, entry);
}

export function championById(id: number): { name: string; icon: string } | undefined {
  const [name, icon = name] = byId.get(String(id)) ?? [];
  return name && icon ? { name, icon } : undefined;
}

export const CHAMPION_NAMES: string[] = Object.values(champions).map(([name]) => name!);
