import type { Lane, Side } from '../match/events';
import { BARON_PIT, distance, DRAGON_PIT, MAP_SIZE, type Point } from '../match/map';

export type Half = 'top' | 'bottom';

export type Place =
  | { area: 'base'; owner: Side }
  /** `owner` is set when the spot is well inside one side's half. */
  | { area: 'lane'; lane: Lane; owner: Side | null }
  | { area: 'pit' | 'river'; half: Half }
  | { area: 'jungle'; half: Half; owner: Side };

export function placeOf(point: Point): Place {
  // Distances along the two diagonals: towards red's base, and towards the top corner.
  const depth = point.x + point.y - MAP_SIZE;
  const height = point.y - point.x;
  const owner: Side = depth < 0 ? 'blue' : 'red';
  const half: Half = height > 0 ? 'top' : 'bottom';
  const fromOwnEdges = owner === 'blue' ? [point.x, point.y] : [MAP_SIZE - point.x, MAP_SIZE - point.y];

  if (Math.max(...fromOwnEdges) < 4750 && Math.abs(depth) > 7000) return { area: 'base', owner };
  if (Math.min(distance(point, BARON_PIT), distance(point, DRAGON_PIT)) < 1100) return { area: 'pit', half };
  if (Math.min(...fromOwnEdges) < 2050 || Math.abs(height) > 9000) {
    return { area: 'lane', lane: half, owner: Math.abs(depth) > 4500 ? owner : null };
  }
  if (Math.abs(height) < 1250)
    return { area: 'lane', lane: 'mid', owner: Math.abs(depth) > 3000 ? owner : null };
  if (Math.abs(depth) < 1350) return { area: 'river', half };
  return { area: 'jungle', half, owner };
}

/** The lane that a team standing here would push. */
export function laneNear(point: Point): Lane {
  const height = point.y - point.x;
  const place = placeOf(point);
  if (place.area === 'lane') return place.lane;
  return Math.abs(height) < (place.area === 'base' ? 1400 : 5500) ? 'mid' : height > 0 ? 'top' : 'bottom';
}

/** The point with the least distance to all the others. */
export function centreOf<Spot extends Point>(points: Spot[]): Spot {
  const spread = (point: Spot): number => points.reduce((sum, other) => sum + distance(point, other), 0);
  return points.reduce((best, point) => (spread(point) < spread(best) ? point : best));
}
