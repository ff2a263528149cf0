import type { Brief } from '../analysis/brief';
import { hasLostEvents, isGoldKnown, unsureOf } from '../analysis/doubts';
import { goldLead, type PlayerState } from '../analysis/state';
import { bySide, opposite, type MajorEvent, type Side } from '../match/events';
import type { Lineup } from '../match/game';
import { allStatements } from '../story/all-statements';
import type { Statement } from '../story/statement';
import { storyOf } from '../story/story';

export interface TeamGrounds {
  /** Only those that are sure. */
  totals: Partial<Record<'kills' | 'turrets' | 'inhibitors' | 'dragons', number>>;
  holds: ('Baron buff' | 'Elder buff' | 'the dragon soul' | 'the Herald' | 'super minions')[];
  /** The elements of its dragons. Empty strings from before dragons had any. */
  dragons: string[];
}

/** All that a model is told of a moment, and all that the guard lets its take lean on. */
export interface Grounds extends Pick<Lineup, 'patch' | 'tags' | 'shop'> {
  /** Game seconds, if known. */
  clock: number | null;
  teams: Record<Side, TeamGrounds>;
  players: PlayerState[];
  /** Blue's, if known. */
  goldLead: number | null;
  play: MajorEvent[];
  /** The card's facts, and those that a question may be answered with. */
  told: Statement[];
  offered(): Statement[];
}

function teamOf(side: Side, brief: Brief): TeamGrounds {
  if (hasLostEvents(brief)) return { totals: {}, holds: [], dragons: [] };
  const { kills, towers, inhibitors, dragons, baronBuff, soul, elements } = brief.state[side];
  const isInOutlook = (kind: string): boolean =>
    brief.outlook.some((next) => next.kind === kind && 'side' in next && next.side === side);
  const held: Record<TeamGrounds['holds'][number], boolean> = {
    'Baron buff': baronBuff !== null,
    'Elder buff': isInOutlook('elder-buff'),
    'the dragon soul': soul,
    'the Herald': isInOutlook('herald-in-hand'),
    'super minions': brief.state[opposite(side)].openLanes.length > 0,
  };
  return {
    totals: { kills, turrets: towers, inhibitors, dragons },
    holds: (Object.keys(held) as TeamGrounds['holds']).filter((thing) => held[thing]),
    dragons: elements.map((element) => element ?? ''),
  };
}

/** `told` are the facts on the moment's card. */
export function groundsOf(brief: Brief, told = storyOf(brief).statements): Grounds {
  const { patch, tags, shop, state } = brief;
  const areItemsSure = !unsureOf(brief).includes('items');
  return {
    patch,
    tags,
    shop,
    clock: Math.floor(brief.now / 1000),
    teams: bySide((side) => teamOf(side, brief)),
    players: state.players.map((player) => (areItemsSure ? player : { ...player, items: [] })),
    goldLead: isGoldKnown(brief) ? goldLead(state) : null,
    play: brief.play?.events ?? [],
    told,
    offered: () => allStatements(brief, told),
  };
}
