/** A game version as one comparable number: 8.19 is 819. Riot's public patch 25.x is version 15.x. */
export type Patch = number;

export function parsePatch(version: string): Patch | null {
  const parts = /^(\d+)\.(\d{1,2})(?:\.|$)/.exec(version.trim());
  return parts ? Number(parts[1]) * 100 + Number(parts[2]) : null;
}

export const dataDragonVersion = (patch: Patch): string => `${Math.floor(patch / 100)}.${patch % 100}.1`;
