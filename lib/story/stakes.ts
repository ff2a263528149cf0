import type { Brief } from '../analysis/brief';
import { hasLostEvents } from '../analysis/doubts';
import type { Edge } from '../analysis/stakes';
import { deadOf, notDeadOf } from '../analysis/state';
import { isBuilding, isKill, isMonster, opposite, SIDES, type MajorEvent, type Side } from '../match/events';
import { playerOf } from '../match/game';
import type { StakesSentence } from './kinds/sentences';
import type { Claim } from './statement';

type Stake = Claim<StakesSentence>;

/** The latest death of each player, up to a time. */
export const lastDeaths = (players: number[], { history }: Brief, before = Infinity): MajorEvent[] =>
  players.flatMap(
    (id) => history.findLast((e) => isKill(e) && e.victim === id && e.timestamp < before) ?? [],
  );

export const lastMonster = (
  monster: string,
  side: Side,
  { history }: Brief,
  before = Infinity,
): MajorEvent[] =>
  history
    .filter((e) => isMonster(e) && e.monster === monster && e.side === side && e.timestamp < before)
    .slice(-1);

/** Who is left standing, when a side is badly short of players. */
function survivors(brief: Brief): Stake | null {
  const { state, play } = brief;
  const side = SIDES.toSorted((a, b) => deadOf(state[b]).length - deadOf(state[a]).length)[0]!;
  const left = notDeadOf(state[side]);
  if (left.length === 0 || left.length > 2 || left.some((player) => player.life !== 'alive')) return null;
  if (notDeadOf(state[opposite(side)]).length <= left.length) return null;
  const place = play?.place;
  const defending = Boolean(place && 'owner' in place && place.owner === side && place.area !== 'jungle');
  return {
    fact: { kind: 'survivors', side, players: left.map(({ id }) => id), defending },
    events: lastDeaths(
      deadOf(state[side]).map(({ id }) => id),
      brief,
    ),
  };
}

export function edgeClaim(edge: Edge, brief: Brief): Stake {
  const start = brief.play?.start;
  const what = edge.kind.endsWith('levels') ? 'levels' : 'items';
  switch (edge.kind) {
    case 'already-dead': {
      const { side, players } = edge;
      return {
        fact:
          players.length === 1
            ? { kind: 'alreadyDead', player: players[0]! }
            : { kind: 'alreadyShort', side, count: players.length },
        events: lastDeaths(players, brief, start),
      };
    }
    case 'baron-buff':
      return {
        fact: { kind: 'hadBaronBuff', side: edge.side },
        events: lastMonster('baron', edge.side, brief, start),
      };
    case 'duel-levels':
    case 'duel-items':
      return { fact: { ...edge, kind: 'duelEdge', what }, events: [] };
    case 'team-levels':
    case 'team-items':
      return { fact: { ...edge, kind: 'teamEdge', what }, events: [] };
  }
}

/** The count that a lone kill or turret has added to. */
function runningCount(event: MajorEvent, { state, history }: Brief): Stake | null {
  if (isKill(event)) {
    const kills = history.filter(isKill).filter(({ player }) => player && player === event.player);
    if (event.player && kills.length >= 3)
      return { fact: { kind: 'killCount', player: event.player, count: kills.length }, events: kills };
    const { id, deaths } = playerOf(state, event.victim);
    if (deaths < 2 || state.now >= 1_200_000) return null;
    const events = history.filter((past) => isKill(past) && past.victim === id);
    return { fact: { kind: 'deathCount', player: id, count: deaths }, events };
  }
  const isTurret = (past: MajorEvent): boolean => isBuilding(past) && past.structure !== 'inhibitor';
  const { side } = event;
  const [ours, theirs] = [state[side].towers, state[opposite(side)].towers];
  if (!isTurret(event) || ours + theirs < 2) return null;
  return {
    fact:
      ours === theirs ? { kind: 'turretsTied', count: ours } : { kind: 'turretCount', side, ours, theirs },
    events: history.filter(isTurret),
  };
}

/** The one thing besides gold that best explains why the play mattered. */
export function contextOf(brief: Brief): Stake | null {
  const { play } = brief;
  if (!play || hasLostEvents(brief)) return null;
  const left = survivors(brief);
  if (left) return left;
  if (play.shutdown) {
    const { player, streak: count, gold } = play.shutdown;
    return {
      fact: { kind: 'streakEnded', player, count, gold },
      events: lastDeaths([player], brief, play.end + 1),
    };
  }
  if (play.edges[0]) return edgeClaim(play.edges[0], brief);
  return play.events.length === 1 && play.winner ? runningCount(play.events[0]!, brief) : null;
}
