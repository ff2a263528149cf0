import type { Lane, Side, Structure } from './events';

export interface Point {
  x: number;
  y: number;
}

/** Blue's base is at the origin and y grows upward, so flip y to draw. */
export const MAP_SIZE = 14_900;

export const BARON_PIT: Point = { x: 5007, y: 10471 };
export const DRAGON_PIT: Point = { x: 9866, y: 4414 };
export const NEXUS: Record<Side, Point> = { blue: { x: 1550, y: 1660 }, red: { x: 13240, y: 13240 } };

export interface Site extends Point {
  owner: Side;
  lane: Lane;
  structure: Structure;
}

const LANE_STRUCTURES = ['outer', 'inner', 'base', 'inhibitor', 'nexus', 'nexus'] as const;

function lane(owner: Side, name: Lane, points: [number, number][]): Site[] {
  return points.map(([x, y], index) => ({ owner, lane: name, structure: LANE_STRUCTURES[index]!, x, y }));
}

/** Every turret and inhibitor, as Riot's events place them. Nexus turrets are filed under mid. */
// prettier-ignore
export const SITES: Site[] = [
  ...lane('blue', 'top', [[981, 10441], [1512, 6699], [1169, 4287], [1171, 3571]]),
  ...lane('blue', 'mid', [[5846, 6396], [5048, 4812], [3651, 3696], [3203, 3208], [2177, 1807], [1748, 2270]]),
  ...lane('blue', 'bottom', [[10504, 1029], [6919, 1483], [4281, 1253], [3452, 1236]]),
  ...lane('red', 'top', [[4318, 13875], [7943, 13411], [10481, 13650], [11261, 13676]]),
  ...lane('red', 'mid', [[8955, 8510], [9767, 10113], [11134, 11207], [11598, 11667], [13052, 12612], [12611, 13084]]),
  ...lane('red', 'bottom', [[13866, 4505], [13327, 8226], [13624, 10572], [13604, 11316]]),
];

export const distance = (from: Point, to: Point): number => Math.hypot(from.x - to.x, from.y - to.y);

export function nearestSite(point: Point, sites: Site[] = SITES): Site {
  return sites.reduce((best, site) => (distance(site, point) < distance(best, point) ? site : best));
}
