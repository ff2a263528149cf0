import { isKill, sideOf, type Hit, type MajorEvent, type Side } from '../match/events';

/** All the damage done to one side's dead in some events, by source and most first. Empty before match-v5. */
export function damageTo(side: Side, events: MajorEvent[]): Hit[] {
  const deaths = events.filter(isKill).filter(({ victim }) => sideOf(victim) === side);
  if (deaths.some(({ damage }) => !damage)) return [];
  const sums = new Map<Hit['by'], Hit>();
  for (const hit of deaths.flatMap(({ damage }) => damage!)) {
    // A few abilities cost their own side health.
    if (typeof hit.by === 'number' && sideOf(hit.by) === side) continue;
    const { total = 0, ultimate = 0, ignite = 0 } = sums.get(hit.by) ?? {};
    sums.set(hit.by, {
      by: hit.by,
      total: total + hit.total,
      ultimate: ultimate + hit.ultimate,
      ignite: ignite + hit.ignite,
    });
  }
  return [...sums.values()].sort((a, b) => b.total - a.total);
}

export const shareOf = (amount: number, hits: Hit[]): number =>
  amount / hits.reduce((sum, { total }) => sum + total, 0);
