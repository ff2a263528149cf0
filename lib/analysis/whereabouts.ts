import type { GameSoFar } from '../match/cut';
import { bySide, isMajor, SIDES, type Monster, type Side } from '../match/events';
import { BARON_PIT, distance, DRAGON_PIT, type Point } from '../match/map';
import { placeOf, type Place } from './places';
import type { Spawn } from './spawns';
import type { GameState, PlayerState } from './state';

/** Who was where at the last frame, most telling first. */
export type Sighting =
  | { kind: 'in-pit' | 'set-up'; side: Side; count: number; monster: Monster }
  /** `apart` is a player in a side lane, far from it. */
  | {
      kind: 'face-off';
      counts: Record<Side, number>;
      monster: Monster | null;
      place: Place;
      apart: LonePlayer | null;
    }
  | { kind: 'grouped'; side: Side; count: number; place: Place }
  | { kind: 'splitting' | 'invading' | 'swapped'; player: number; place: Place }
  | { kind: 'lurking'; player: number; near: number }
  | { kind: 'rich'; player: number; gold: number };

export interface LonePlayer {
  player: number;
  place: Place;
}

export interface Whereabouts {
  at: number;
  sightings: Sighting[];
}

type Seen = PlayerState & Point & { unspent: number };

/** A champion walks half the map in this long. */
const FRAME_FRESH_FOR = 20_000;
/** The dead lie where they fell, for up to about this long. */
const LONGEST_DEATH = 70_000;
const REACH = { pit: 900, near: 3300, group: 2200, lurk: 2200, apart: 5500 };
const LANING_ENDS = 840_000;
const WORTH_A_RECALL = 1750;

const PITS: Partial<Record<Monster, Point>> = {
  elder: DRAGON_PIT,
  baron: BARON_PIT,
  dragon: DRAGON_PIT,
  herald: BARON_PIT,
  grub: BARON_PIT,
};

const countsNear = (seen: Seen[], point: Point, reach: number): Record<Side, number> =>
  bySide((side) => seen.filter((player) => player.side === side && distance(player, point) <= reach).length);

function inSideLane(player: Seen): boolean {
  const place = placeOf(player);
  return place.area === 'lane' && place.lane !== 'mid';
}

function faceOffAt(seen: Seen[], point: Point, monster: Monster | null): Sighting[] {
  const counts = countsNear(seen, point, REACH.near);
  if (Math.min(counts.blue, counts.red) < 3) return [];
  const far = seen.filter((player) => inSideLane(player) && distance(player, point) > REACH.apart);
  const apart = far[0] ? { player: far[0].id, place: placeOf(far[0]) } : null;
  return [{ kind: 'face-off', counts, monster, place: placeOf(point), apart }];
}

function atMonsters(seen: Seen[], spawns: Spawn[], at: number): Sighting[] {
  return (Object.entries(PITS) as [Monster, Point][]).flatMap(([monster, pit]): Sighting[] => {
    const due = (spawns.find((spawn) => spawn.monster === monster)?.at ?? Infinity) - at;
    if (due > 45_000) return [];
    const [inside, near] = [countsNear(seen, pit, REACH.pit), countsNear(seen, pit, REACH.near)];
    const [side, other] = near.blue >= near.red ? SIDES : (['red', 'blue'] as const);
    const within = inside.blue >= inside.red ? 'blue' : 'red';
    if (due <= 0 && inside[within] >= (monster === 'baron' ? 3 : 2))
      return [{ kind: 'in-pit', side: within, count: inside[within], monster }];
    if (near[side] >= 4 && near[other] <= 1) return [{ kind: 'set-up', side, count: near[side], monster }];
    return faceOffAt(seen, pit, monster);
  });
}

function groups(seen: Seen[]): Sighting[] {
  const outside = seen.filter((player) => placeOf(player).area !== 'base');
  const crowdAt = (point: Point): number =>
    outside.filter((other) => distance(other, point) <= REACH.group).length;
  const [centre] = outside.toSorted((a, b) => crowdAt(b) - crowdAt(a));
  if (!centre) return [];
  const { side } = centre;
  const count = countsNear(outside, centre, REACH.group)[side];
  const grouped: Sighting[] = count >= 4 ? [{ kind: 'grouped', side, count, place: placeOf(centre) }] : [];
  const faceOff = faceOffAt(outside, centre, null);
  return faceOff.length > 0 ? faceOff : grouped;
}

function alone(player: Seen, seen: Seen[], at: number): Sighting[] {
  const [{ id, role, side }, place] = [player, placeOf(player)];
  const isDeep = 'owner' in place && place.owner !== null && place.owner !== side;
  if (at > LANING_ENDS) {
    const isAlone = countsNear(seen, player, REACH.apart)[side] === 1;
    return inSideLane(player) && isDeep && isAlone ? [{ kind: 'splitting', player: id, place }] : [];
  }
  if (role === 'bottom' && place.area === 'lane' && place.lane === 'top')
    return [{ kind: 'swapped', player: id, place }];
  if (role !== 'jungle') return [];
  if (place.area === 'jungle' && isDeep) return [{ kind: 'invading', player: id, place }];
  const prey = seen.find(
    (other) => other.side !== side && placeOf(other).area === 'lane' && distance(other, player) <= REACH.lurk,
  );
  return prey && place.area !== 'jungle' ? [{ kind: 'lurking', player: id, near: prey.id }] : [];
}

/** Null once the last frame is old, or a kill, structure or monster has overtaken it. */
export function whereaboutsOf(game: GameSoFar, state: GameState, spawns: Spawn[]): Whereabouts | null {
  const { timestamp: at = 0, detail } = game.frames.at(-1) ?? {};
  const since = game.events.slice(game.events.findLastIndex(({ timestamp }) => timestamp <= at) + 1);
  if (!detail || at < 90_000 || game.now - at > FRAME_FRESH_FOR || since.some(isMajor)) return null;
  const seen = state.players.flatMap((player, seat): Seen[] => {
    const { position, unspent } = detail[seat]!;
    return position && at - (player.diedAt ?? -Infinity) > LONGEST_DEATH
      ? [{ ...player, ...position, unspent }]
      : [];
  });
  // Near a fountain the gold may be spent by now, and a record does not log purchases.
  const [richest] = seen
    .filter((player) => placeOf(player).area !== 'base')
    .sort((a, b) => b.unspent - a.unspent);
  const hasShopped = since.some((event) => event.type === 'ITEM_PURCHASED' && event.player === richest?.id);
  const rich: Sighting[] =
    richest && richest.unspent >= WORTH_A_RECALL && !hasShopped
      ? [{ kind: 'rich', player: richest.id, gold: richest.unspent }]
      : [];
  const crowds = [...atMonsters(seen, spawns, at), ...groups(seen)].slice(0, 1);
  return { at, sightings: [...crowds, ...seen.flatMap((player) => alone(player, seen, at)), ...rich] };
}
