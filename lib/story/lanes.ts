import type { Brief } from '../analysis/brief';
import { hasLostEvents } from '../analysis/doubts';
import type { LaneState } from '../analysis/lanes';
import { goldLead, rivalOf } from '../analysis/state';
import { opposite, SIDES, type Side } from '../match/events';
import { leaderOf, roughGold } from './amounts';
import type { Cause } from './kinds/phrases';
import type { Sentence } from './kinds/sentences';

/** Once the lead has moved this far since the last frame, that frame no longer explains it. */
const MOVED = 500;
const NOTABLE = { laneShare: 0.55, laneGold: 500, farm: 15, teamFarm: 25, killShare: 0.75 };
const PLATES_FALL_OFF = 840_000;

const sum = (lanes: LaneState[], side: Side, of: 'gold' | 'farm' | 'plates'): number =>
  lanes.reduce((total, lane) => total + (lane[side][of] ?? 0), 0);

function causesIn(lane: LaneState, side: Side): Cause[] {
  const [ours, theirs] = [lane[side], lane[opposite(side)]];
  const causes: Cause[] = [];
  if (ours.kills > theirs.kills)
    causes.push({ kind: 'countCause', what: 'kill', count: ours.kills, isMore: false });
  if (ours.plates > theirs.plates)
    causes.push({ kind: 'countCause', what: 'plate', count: ours.plates, isMore: false });
  if ((ours.farm ?? 0) - (theirs.farm ?? 0) >= 10)
    causes.push({ kind: 'farmCause', ours: ours.farm!, theirs: theirs.farm! });
  return causes;
}

/** Why the gold is level when the kills are not. */
function levelDespite({ state, lanes }: Brief): Sentence[] {
  const side = SIDES.find((one) => state[one].kills >= state[opposite(one)].kills + 3);
  if (!side) return [];
  const other = opposite(side);
  const edges = {
    minion: sum(lanes, other, 'farm') - sum(lanes, side, 'farm'),
    plate: sum(lanes, other, 'plates') - sum(lanes, side, 'plates'),
    turret: state[other].towers - state[side].towers,
  };
  const causes = (['minion', 'plate', 'turret'] as const)
    .filter((what) => edges[what] >= (what === 'minion' ? NOTABLE.teamFarm : 1))
    .map((what): Cause => ({ kind: 'countCause', what, count: edges[what], isMore: true }));
  const [ours, theirs] = [state[side].kills, state[other].kills];
  return causes.length > 0 ? [{ kind: 'levelDespite', side, ours, theirs, causes }] : [];
}

/** Where the lead is, or why there is none. */
export function whereTheLeadIs(brief: Brief): Sentence[] {
  const { lanes, state, now } = brief;
  const atFrame = sum(lanes, 'blue', 'gold') - sum(lanes, 'red', 'gold');
  if (lanes.length === 0 || hasLostEvents(brief) || Math.abs(goldLead(state) - atFrame) > MOVED) return [];
  const side = leaderOf(goldLead(state), now);
  if (!side) return levelDespite(brief);
  const leadIn = (lane: LaneState): number => lane[side].gold - lane[opposite(side)].gold;
  const [lane] = lanes.toSorted((a, b) => leadIn(b) - leadIn(a)) as [LaneState];
  if (leadIn(lane) < Math.max(NOTABLE.laneGold, NOTABLE.laneShare * Math.abs(atFrame))) return [];
  const [gold, of] = [roughGold(leadIn(lane)), roughGold(goldLead(state))];
  return [
    {
      kind: 'leadByLane',
      side,
      post: lane.post,
      gold,
      of: gold < of ? of : null,
      causes: causesIn(lane, side),
    },
  ];
}

/** Who is doing well, by farm, levels, plates and kills. */
export function formOf(brief: Brief): Sentence[] {
  const { state, lanes, now } = brief;
  const duels = state.players.flatMap((player): Sentence[] => {
    const rival = rivalOf(player, state);
    if (!rival) return [];
    const pair = { player: player.id, rival: rival.id };
    // Between frames a level may be counted from skill points, which runs high for a few champions.
    const areSure = [player, rival].every(({ level, levelAtFrame }) => level === levelAtFrame);
    if (areSure && player.level >= rival.level + 2)
      return [{ kind: 'levelLead', ...pair, ours: player.level, theirs: rival.level }];
    const [ours, theirs] = [player.farm ?? 0, rival.farm ?? 0];
    const isAhead = player.role !== 'support' && ours - theirs >= Math.max(NOTABLE.farm, 0.15 * ours);
    return isAhead ? [{ kind: 'farmLead', ...pair, ours, theirs }] : [];
  });
  if (hasLostEvents(brief)) return duels;
  const plates = lanes.flatMap((lane) =>
    SIDES.filter((side) => now < PLATES_FALL_OFF && lane[side].plates >= 2).map((side): Sentence => ({
      kind: 'platesTaken',
      side,
      post: lane.post,
      count: lane[side].plates,
    })),
  );
  const stars = SIDES.flatMap((side): Sentence[] => {
    const { players, kills: of } = state[side];
    const [star] = players.toSorted((a, b) => b.kills + b.assists - a.kills - a.assists);
    const count = star!.kills + star!.assists;
    return of >= 3 && count >= NOTABLE.killShare * of
      ? [{ kind: 'killShare', player: star!.id, count, of }]
      : [];
  });
  return [...plates, ...duels, ...stars];
}
