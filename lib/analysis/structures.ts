import type { GameSoFar } from '../match/cut';
import { isBuilding } from '../match/events';
import { nearestSite, SITES, type Site } from '../match/map';
import { rulesOf } from '../match/rules';

/** A structure that has fallen, and when it stands again: null for never, or where that is not known. */
export interface FallenStructure {
  site: Site;
  backAt: number | null;
}

export const isDown = ({ backAt }: FallenStructure, now: number): boolean => now < (backAt ?? Infinity);

/** The latest fall of each structure. No event says that one is back, so the patch's timers do. */
export function fallenStructuresOf(game: GameSoFar): FallenStructure[] {
  const { inhibitorRespawn, nexusTurretRespawn } = rulesOf(game.patch);
  const ruins = new Map<Site, FallenStructure>();
  for (const fall of game.events.filter(isBuilding)) {
    const alike = SITES.filter(
      (s) => s.owner !== fall.side && s.lane === fall.lane && s.structure === fall.structure,
    );
    // Of the two Nexus turrets, one that is down cannot fall.
    const standing = alike.filter((s) => !ruins.has(s) || !isDown(ruins.get(s)!, fall.timestamp));
    if (alike.length === 0) continue;
    const site = nearestSite(fall, standing.length > 0 ? standing : alike);
    const away =
      site.structure === 'inhibitor'
        ? inhibitorRespawn
        : site.structure === 'nexus'
          ? nexusTurretRespawn
          : null;
    ruins.set(site, { site, backAt: away === null ? null : fall.timestamp + away * 1000 });
  }
  return [...ruins.values()];
}
