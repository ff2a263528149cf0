import { cutAt, type GameSoFar } from '../match/cut';
import { isKill, opposite, type Kill, type Side } from '../match/events';
import { playerOf } from '../match/game';
import { distance } from '../match/map';
import { involvedIn } from './clashes';
import { hasLostEvents, isGoldKnown } from './doubts';
import type { Play } from './plays';
import { deadOf, goldLead, notDeadOf, stateOf, type GameState } from './state';
import { majorItemCount } from './inventory';
import { winChanceOf } from './win-chance';

/** An advantage that the play's winner took into it. */
export type Edge =
  | { kind: 'already-dead'; side: Side; players: number[] }
  | { kind: 'baron-buff'; side: Side }
  | { kind: 'duel-levels' | 'duel-items'; player: number; over: number; by: number }
  | { kind: 'team-levels' | 'team-items'; side: Side; by: number };

export interface Stakes {
  edges: Edge[];
  underWay: boolean;
  /** Blue's gold lead and win chance just before the play began. */
  leadBefore: number;
  winChanceBefore: number;
  firstBlood: Kill | null;
  firstTurret: boolean;
  /** The longest run of kills that the play ended. */
  shutdown: { player: number; streak: number; gold: number | null } | null;
  /** Kills made under the victim's own standing turret. */
  dives: Kill[];
}

const TURRET_REACH = 700;
const FIGHT_MAY_GO_ON = 9000;
export const NOTABLE_STREAK = 3;

function edgesOf(play: Play, before: GameState, game: GameSoFar): Edge[] {
  const side = play.winner;
  if (!side || play.kind === 'trade') return [];
  const [winners, losers] = [before[side], before[opposite(side)]];
  // NaN where a count is unknown, which then gives no edge.
  const items = (id: number): number => majorItemCount(playerOf(before, id).items, game) ?? NaN;
  const level = (id: number): number => playerOf(before, id).level;
  const edges: Edge[] = [];

  const dead = deadOf(losers).map((player) => player.id);
  if (dead.length > 5 - winners.players.filter((p) => p.life === 'alive').length) {
    edges.push({ kind: 'already-dead', side: opposite(side), players: dead });
  }
  if ((winners.baronBuff?.holders ?? 0) >= 3) edges.push({ kind: 'baron-buff', side });

  const kills = play.events.filter(isKill);
  const [first] = kills;
  if (first?.player && kills.length === 1 && play.kills[side] === 1 && first.assists.length <= 1) {
    const duel = { player: first.player, over: first.victim };
    const levels = level(first.player) - level(first.victim);
    const bought = items(first.player) - items(first.victim);
    if (levels >= 2 || (levels === 1 && level(first.player) === 6))
      edges.push({ kind: 'duel-levels', ...duel, by: levels });
    if (bought >= 1 && first.assists.length === 0) edges.push({ kind: 'duel-items', ...duel, by: bought });
  } else if (new Set(kills.flatMap(involvedIn)).size >= 7 && play.kills[side] > play.kills[opposite(side)]) {
    const edge = (of: (id: number) => number): number =>
      before.players.reduce((sum, player) => sum + (player.side === side ? 1 : -1) * of(player.id), 0);
    if (edge(items) >= 2) edges.push({ kind: 'team-items', side, by: edge(items) });
    if (edge(level) >= 4) edges.push({ kind: 'team-levels', side, by: edge(level) });
  }
  return edges;
}

/** Judged from the past alone: a very recent kill, in a crowd, with enough left alive to carry on. */
function isUnderWay(play: Play, state: GameState): boolean {
  if (play.kind === 'trade') return play.parts.some((part) => isUnderWay(part, state));
  const kills = play.events.filter(isKill);
  const last = kills.at(-1);
  // Turning to an objective means that the fight has broken off.
  if (!last || last !== play.events.at(-1) || state.now - last.timestamp > FIGHT_MAY_GO_ON) return false;
  const crowd = new Set(kills.flatMap(involvedIn)).size;
  const bothStanding = Math.min(notDeadOf(state.blue).length, notDeadOf(state.red).length) >= 2;
  return bothStanding && crowd >= (kills.length > 1 ? 6 : 5);
}

/** The victim's run of kills up to a death, with those of the same fight. */
function endedBy(death: Kill, { events }: GameSoFar): NonNullable<Stakes['shutdown']> {
  const earlier = events.slice(0, events.indexOf(death)).filter(isKill);
  const life = earlier.slice(earlier.findLastIndex(({ victim }) => victim === death.victim) + 1);
  const streak = life.filter(({ player }) => player === death.victim).length;
  return { player: death.victim, streak, gold: death.shutdown ?? null };
}

export function stakesOf(play: Play, game: GameSoFar, state: GameState): Stakes {
  const earlier = cutAt(game, play.start / 1000 - 1);
  const before = stateOf(earlier);
  // Against gold that was not known, a swing would be the gap's and not the play's.
  const baseline = isGoldKnown(earlier) ? before : state;
  const swing = {
    underWay: isUnderWay(play, state),
    leadBefore: goldLead(baseline),
    winChanceBefore: winChanceOf(baseline),
  };
  if (hasLostEvents(game))
    return { ...swing, edges: [], firstBlood: null, firstTurret: false, shutdown: null, dives: [] };

  const kills = play.events.filter(isKill);
  const ended = kills.flatMap((kill) => (kill.player ? [endedBy(kill, game)] : []));
  const [longest] = ended
    .filter((victim) => victim.streak >= NOTABLE_STREAK)
    .sort((a, b) => b.streak - a.streak);
  const firstKill = game.events.find((event) => isKill(event) && event.player !== null);
  const firstFall = game.events.find((event) => event.type === 'BUILDING_KILL');
  const underTurret = (kill: Kill): boolean =>
    state.standing.some(
      (site) =>
        site.structure !== 'inhibitor' &&
        site.owner === playerOf(game, kill.victim).side &&
        distance(site, kill) < TURRET_REACH,
    );
  return {
    ...swing,
    edges: edgesOf(play, before, game),
    firstBlood: kills.find((kill) => kill === firstKill) ?? null,
    firstTurret: play.events.some((event) => event === firstFall),
    shutdown: longest ?? null,
    dives: kills.filter(underTurret),
  };
}
