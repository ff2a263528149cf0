import champions from './champions.generated.json';

const byId = new Map(Object.entries(champions));

export function championById(id: number): { name: string; icon: string } | undefined {
  const [name, icon = name] = byId.get(String(id)) ?? [];
  return name && icon ? { name, icon } : undefined;
}

export const CHAMPION_NAMES: string[] = Object.values(champions).map(([name]) => name!);
