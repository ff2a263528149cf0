import type { GameSoFar } from '../match/cut';
import { isMonster, LANES, opposite, SIDES, type Lane, type Monster, type Side } from '../match/events';
import { distance, DRAGON_PIT, MAP_SIZE, type Site } from '../match/map';
import { NEXUS_TURRETS_RETURN_FROM, rulesOf } from '../match/rules';
import { laneNear, placeOf } from './places';
import type { Play } from './plays';
import type { Spawn } from './spawns';
import { NOTABLE_STREAK } from './stakes';
import { deadOf, type GameState } from './state';

/** A timer, a fact that bears on what comes next, or a forecast that is right at least 70% of the time. `side` is the team that it favours, and times are milliseconds from now. */
export type Outlook =
  | { kind: 'bare-nexus'; side: Side; left: number | null }
  | { kind: 'numbers'; side: Side; left: number }
  | { kind: 'window'; side: Side; target: Site | Monster }
  | { kind: 'elder-buff' | 'herald-in-hand'; side: Side }
  | { kind: 'baron-buff'; side: Side; left: number; holders: number }
  | { kind: 'soul-point'; sides: Side[]; due: number | null }
  | { kind: 'open-lane'; side: Side; lanes: Lane[]; left: number | null }
  | { kind: 'spawn'; monster: Monster; due: number }
  | { kind: 'bounty'; player: number; streak: number }
  | { kind: 'junglers'; players: [number, number] };

type Ranked = [urgency: number, outlook: Outlook];

const DEPTH = ['outer', 'inner', 'base', 'inhibitor', 'nexus'];
const SPAWN_URGENCY: Record<Monster, number> = {
  elder: 62,
  baron: 55,
  atakhan: 46,
  dragon: 42,
  herald: 41,
  grub: 40,
};
const MAP_CENTRE = { x: MAP_SIZE / 2, y: MAP_SIZE / 2 };
/** An inhibitor that is back sooner sends no further wave of super minions. */
const OPEN_LANE_MATTERS_FOR = 30_000;
const SHORTEST_WINDOW = 5000;
/** A monster that is minutes away, or has been left alone for a while, is no news. */
const SPAWN_NEWS = { before: 150_000, after: 60_000 };
export const DRAGONS_CONTESTED_FROM = 600_000;

/** The next structure that can be hit in a lane. Behind a fallen inhibitor, that is a Nexus turret. */
function nextInLane(state: GameState, owner: Side, lane: Lane): Site | undefined {
  const own = state.standing.filter((site) => site.owner === owner);
  return (
    own.find((s) => s.lane === lane && s.structure !== 'nexus') ?? own.find((s) => s.structure === 'nexus')
  );
}

function deepestFront(state: GameState, owner: Side, lanes: readonly Lane[]): Site | undefined {
  const fronts = lanes.flatMap((lane) => nextInLane(state, owner, lane) ?? []);
  return fronts.sort((a, b) => DEPTH.indexOf(b.structure) - DEPTH.indexOf(a.structure))[0];
}

function windowAfter(play: Play | null, state: GameState, spawns: Spawn[], side: Side): Ranked[] {
  const alive = state[side].players.filter((player) => player.life === 'alive').length;
  const away = deadOf(state[opposite(side)]).filter(
    (player) => player.backAt! - state.now >= SHORTEST_WINDOW,
  );
  const advantage = alive - (5 - away.length);
  if (advantage < 1 || alive < 2) return [];

  const isUp = (monster: Monster): boolean => spawns.some((s) => s.monster === monster && s.at <= state.now);
  const where = (play?.parts.find((part) => part.winner === side) ?? play)?.events.at(-1) ?? MAP_CENTRE;
  const inBase = placeOf(where).area === 'base';
  // Inside a base every lane is in reach, so the deepest target is the one that counts.
  const front = deepestFront(state, opposite(side), inBase ? LANES : [laneNear(where)]);
  const atTheGates =
    front && DEPTH.indexOf(front.structure) >= 3 && (inBase || distance(front, where) < 4000);
  // With a smaller edge, pro teams take these less than half of the time.
  const choices: [boolean | undefined, Site | Monster | undefined][] = [
    [atTheGates && advantage >= 2, front],
    [isUp('baron') && advantage >= 3 && !inBase, 'baron'],
    [isUp('dragon') && advantage >= 3 && distance(where, DRAGON_PIT) < 5000, 'dragon'],
  ];
  const target = choices.find(([possible]) => possible)?.[1];
  if (target) return [[90, { kind: 'window', side, target }]];
  const left = Math.min(...away.map(({ backAt }) => backAt!)) - state.now;
  return advantage >= 2 || left >= 20_000
    ? [[advantage >= 2 ? 65 : 35, { kind: 'numbers', side, left }]]
    : [];
}

function pressureFrom(side: Side, game: GameSoFar, state: GameState): Ranked[] {
  const [team, enemy] = [state[side], state[opposite(side)]];
  const ranked: Ranked[] = [];
  if (enemy.openLanes.length > 0) {
    const nexusGuarded = state.standing.some((site) => site.owner !== side && site.structure === 'nexus');
    const [backAt] = enemy.nexusTurretsBackAt.toSorted((a, b) => a - b);
    const surelyDown = game.patch < NEXUS_TURRETS_RETURN_FROM || backAt !== undefined;
    if (!nexusGuarded && surelyDown)
      ranked.push([100, { kind: 'bare-nexus', side, left: backAt === undefined ? null : backAt - game.now }]);
    const returns = enemy.openLanes.map(({ until }) => until ?? NaN);
    const left = Math.min(...returns) - game.now || null;
    if (left === null || left >= OPEN_LANE_MATTERS_FOR)
      ranked.push([
        40 + 10 * enemy.openLanes.length,
        { kind: 'open-lane', side, lanes: enemy.openLanes.map(({ lane }) => lane), left },
      ]);
  }
  if (team.baronBuff && team.baronBuff.holders >= 2 && team.baronBuff.until - game.now > 5000) {
    const { until, holders } = team.baronBuff;
    ranked.push([holders >= 3 ? 70 : 45, { kind: 'baron-buff', side, left: until - game.now, holders }]);
  }
  // These two last longer on every patch; how much longer is not known for all of them.
  if (team.elderAt !== null && game.now - team.elderAt < 60_000 && deadOf(team).length < 3) {
    ranked.push([75, { kind: 'elder-buff', side }]);
  }
  const last = game.events.findLast((e) => (isMonster(e) || e.type === 'BUILDING_KILL') && e.side === side);
  if (
    last &&
    isMonster(last) &&
    last.monster === 'herald' &&
    game.patch >= 801 &&
    game.now - last.timestamp < 35_000
  ) {
    ranked.push([60, { kind: 'herald-in-hand', side }]);
  }
  return ranked;
}

function standingThemes(state: GameState, play: Play | null): Ranked[] {
  const ranked: Ranked[] = [];
  const [hunted] = state.players.toSorted((a, b) => b.streak - a.streak);
  if (hunted!.streak >= NOTABLE_STREAK) {
    ranked.push([26 + 2 * hunted!.streak, { kind: 'bounty', player: hunted!.id, streak: hunted!.streak }]);
  }
  const [blue, red] = state.players.filter((player) => player.role === 'jungle');
  if (blue && red && state.now < 420_000 && !play)
    ranked.push([30, { kind: 'junglers', players: [blue.id, red.id] }]);
  return ranked;
}

/** What to watch next, most pressing first. */
export function outlookOf(game: GameSoFar, state: GameState, spawns: Spawn[], play: Play | null): Outlook[] {
  // In a base race, the tie goes to the side whose play this is.
  const ranked = (play?.winner === 'red' ? SIDES.toReversed() : SIDES).flatMap((side) => [
    ...windowAfter(play, state, spawns, side),
    ...pressureFrom(side, game, state),
  ]);
  for (const { monster, at } of spawns) {
    const due = Math.max(0, at - game.now);
    if (due > SPAWN_NEWS.before || (game.now - at > SPAWN_NEWS.after && monster !== 'elder')) continue;
    const fading = at > game.now ? due / 9000 : (game.now - at) / 15_000;
    const tooEarly = monster === 'dragon' && game.now < 300_000 ? 15 : 0;
    ranked.push([SPAWN_URGENCY[monster] - fading - tooEarly, { kind: 'spawn', monster, due }]);
  }
  const needed = rulesOf(game.patch).dragonsForSoul;
  const sides = SIDES.filter((side) => state[side].elements.length + 1 === needed);
  if (sides.length > 0 && !state.blue.soul && !state.red.soul) {
    const at = spawns.find((spawn) => spawn.monster === 'dragon')?.at;
    const due = at === undefined ? null : Math.max(0, at - game.now);
    const justEarned = play?.events.some((event) => isMonster(event) && event.monster === 'dragon');
    ranked.push([justEarned ? 66 : 66 - (due ?? 150_000) / 9000, { kind: 'soul-point', sides, due }]);
  }
  return [...ranked, ...standingThemes(state, play)]
    .sort((a, b) => b[0] - a[0])
    .map(([, outlook]) => outlook);
}
