import type { Patch } from './patch';

/** One patch's timers, in seconds. Null means not known, and then nothing is said. docs/analysis.md has the sources. */
export interface Rules {
  minionsFirst: number | null;
  dragonFirst: number | null;
  dragonRespawn: number | null;
  /** Before souls, any dragon that spawns from this time on is the Elder. */
  elderFrom: number | null;
  elderRespawn: number | null;
  dragonsForSoul: number | null;
  heraldFirst: number | null;
  heraldRespawn: number | null;
  heraldLeaves: number | null;
  grubsFirst: number | null;
  /** A second wave, this long after the last of the first dies. */
  grubsRespawn: number | null;
  grubsLeave: number | null;
  atakhanFirst: number | null;
  baronFirst: number | null;
  baronRespawn: number | null;
  baronBuff: number | null;
  inhibitorRespawn: number | null;
  nexusTurretRespawn: number | null;
}

/** Each rule's values with the first patch they hold for, oldest first. */
// prettier-ignore
const HISTORY: Record<keyof Rules, [Patch, number | null][]> = {
  minionsFirst: [[801, 65], [1601, 30], [1701, null]],
  dragonFirst: [[0, 150], [823, 300], [1701, null]],
  dragonRespawn: [[0, 360], [823, 300], [1701, null]],
  elderFrom: [[609, 2100], [923, null]],
  elderRespawn: [[801, 600], [802, null], [811, 480], [823, 360], [1701, null]],
  dragonsForSoul: [[923, 4], [1701, null]],
  heraldFirst: [[801, 600], [923, 480], [1401, 840], [1501, 960], [1509, 900], [1701, null]],
  heraldRespawn: [[923, 360], [1401, null]],
  heraldLeaves: [[801, 1185], [1501, 1485], [1601, 1185], [1701, null]],
  grubsFirst: [[1401, 300], [1408, 360], [1509, 480], [1701, null]],
  grubsRespawn: [[1401, 240], [1509, null]],
  grubsLeave: [[1401, 825], [1501, 945], [1509, 885], [1701, null]],
  atakhanFirst: [[1501, 1200], [1601, null]],
  baronFirst: [[501, 1200], [1501, 1500], [1601, 1200], [1701, null]],
  baronRespawn: [[0, 420], [823, 360], [1701, null]],
  baronBuff: [[801, 210], [923, 180], [1701, null]],
  inhibitorRespawn: [[0, 240], [420, 300], [1701, null]],
  nexusTurretRespawn: [[1501, 180], [1701, null]],
};

const known = new Map<Patch, Rules>();

export function rulesOf(patch: Patch): Rules {
  if (!known.has(patch)) {
    const entries = Object.entries(HISTORY).map(([rule, values]) => [
      rule,
      values.findLast(([from]) => from <= patch)?.[1] ?? null,
    ]);
    known.set(patch, Object.fromEntries(entries) as Rules);
  }
  return known.get(patch)!;
}

/** About when the first waves meet and passive gold begins, in milliseconds. */
export const minionsMeetAt = (patch: Patch): number => ((rulesOf(patch).minionsFirst ?? 65) + 35) * 1000;

/** Before this patch, each void grub came back on a timer of its own. */
export const GRUBS_RETURN_TOGETHER_FROM: Patch = 1408;

export const ROLE_QUESTS_FROM: Patch = 1601;

/** From this patch on, a fallen Nexus turret may be standing again, even where its timer is not known. */
export const NEXUS_TURRETS_RETURN_FROM: Patch = 1501;

/** Timelines record no respawns, so this brackets the death timer over the patches we know, in seconds. */
export function deathTimer(patch: Patch, level: number, diedAt: number): { atLeast: number; atMost: number } {
  const usual = 2.5 * Math.min(level, 18) + 7.5;
  const shortest = level <= 6 ? 2 * level + 4 : usual - (level < 10 ? 5 : patch < 601 ? 2.5 : 0);
  const lateGame = Math.min(1.5, 1 + Math.max(0, diedAt / 60_000 - 15) * 0.0125);
  return { atLeast: shortest, atMost: usual * lateGame + 1 };
}
