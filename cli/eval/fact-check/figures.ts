import type { Brief } from '../../../lib/analysis/brief';
import { goldLead, rivalOf, type PlayerState } from '../../../lib/analysis/state';
import {
  gainerOf,
  isBuilding,
  isKill,
  isMonster,
  SIDES,
  type MajorEvent,
  type Side,
} from '../../../lib/match/events';
import { playerOf } from '../../../lib/match/game';
import type { Party } from './clauses';
import { isRecent } from './recency';

export type Unit =
  'kills' | 'deaths' | 'assists' | 'towers' | 'inhibitors' | 'dragons' | 'barons' | 'heralds';

const COUNTS: Record<Exclude<Unit, 'deaths' | 'assists'>, (event: MajorEvent) => boolean> = {
  kills: isKill,
  towers: (event) => isBuilding(event) && event.structure !== 'inhibitor',
  inhibitors: (event) => isBuilding(event) && event.structure === 'inhibitor',
  dragons: (event) => isMonster(event) && (event.monster === 'dragon' || event.monster === 'elder'),
  barons: (event) => isMonster(event) && event.monster === 'baron',
  heralds: (event) => isMonster(event) && event.monster === 'herald',
};

/** The stretches of the game that a count can be about, the whole game first. */
export function spansOf(brief: Brief): MajorEvent[][] {
  const plays = [brief.play, brief.otherPlay].flatMap((play) => (play ? [play, ...play.parts] : []));
  const baronAt = brief.history.findLastIndex(COUNTS.barons);
  const firstKill = brief.play?.events.findIndex(isKill) ?? -1;
  const halves =
    brief.play && firstKill > 0
      ? [brief.play.events.slice(0, firstKill), brief.play.events.slice(firstKill)]
      : [];
  return [
    brief.history,
    ...plays.map((play) => play.events),
    ...halves,
    brief.history.filter((event) => isRecent(event, brief)),
    // What a Baron has bought so far.
    ...(baronAt < 0 ? [] : [brief.history.slice(baronAt)]),
  ];
}

/** How many of a unit a party has in some events. With no party, both teams together. */
export function countIn(events: MajorEvent[], unit: Unit, party: Party | null, brief: Brief): number {
  // The scoreboard leaves out executions, though a fight's score counts everyone who fell.
  const onScoreboard = events === brief.history && unit === 'kills';
  const includes = (id: number | null): boolean => id !== null && (party?.players.includes(id) ?? false);
  return events.filter((event) => {
    if (unit === 'deaths')
      return (
        isKill(event) && (party?.players.length ? includes(event.victim) : gainerOf(event) !== party?.side)
      );
    if (unit === 'assists') return isKill(event) && event.assists.some(includes);
    if (!COUNTS[unit](event) || (onScoreboard && event.player === null)) return false;
    return !party || (party.players.length > 0 ? includes(event.player) : gainerOf(event) === party.side);
  }).length;
}

export const teamParty = (side: Side): Party => ({ side, players: [] });

export const everyParty = (brief: Brief): Party[] => [
  ...SIDES.map(teamParty),
  ...brief.players.map(({ side, id }) => ({ side, players: [id] })),
];

export const playersOf = (party: Party | null, brief: Brief): PlayerState[] =>
  party?.players.length
    ? party.players.map((id) => playerOf(brief.state, id))
    : party
      ? brief.state[party.side].players
      : brief.state.players;

/** The amounts of gold that a sentence can mean. Players' own gold counts only when it names a player. */
export function goldFigures(brief: Brief, players: PlayerState[]): { gaps: number[]; totals: number[] } {
  const { state, play } = brief;
  const lead = goldLead(state);
  const laneGaps = players.map((player) => player.gold - (rivalOf(player, state)?.gold ?? player.gold));
  return {
    gaps: [lead, ...(play ? [play.leadBefore, lead - play.leadBefore] : []), ...laneGaps].map(Math.abs),
    totals: [state.blue.gold, state.red.gold, ...players.map((player) => player.gold)],
  };
}
