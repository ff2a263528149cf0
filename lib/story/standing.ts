import type { Brief } from '../analysis/brief';
import { hasLostEvents } from '../analysis/doubts';
import { goldLead, rivalOf, type GameState, type PlayerState } from '../analysis/state';
import { opposite, type Side } from '../match/events';
import { leaderOf, roughGold } from './amounts';
import type { LeadDetail } from './kinds/phrases';
import type { Sentence } from './kinds/sentences';
import { oneOf } from './variety';

type Count = 'kills' | 'towers' | 'inhibitors' | 'dragons' | 'barons';

/** A count as `side` sees it: by default, the side that has more. */
export function tallyOf(
  state: GameState,
  count: Count,
  side: Side = state.blue[count] >= state.red[count] ? 'blue' : 'red',
): { side: Side; ours: number; theirs: number } {
  return { side, ours: state[side][count], theirs: state[opposite(side)][count] };
}

function leadDetail(side: Side, brief: Brief): LeadDetail | null {
  const { state } = brief;
  const other = opposite(side);
  const [team, enemy] = [state[side], state[other]];
  if (enemy.soul) return { kind: 'butSoul', side: other };
  if (hasLostEvents(brief)) return null;
  if (enemy.dragons >= team.dragons + 2) return { kind: 'butDragons', ...tallyOf(state, 'dragons', other) };
  if (enemy.kills >= team.kills + 2) return { kind: 'butKills', ...tallyOf(state, 'kills', other) };

  const details: LeadDetail[] = [];
  const gap = (player: PlayerState): number => player.gold - (rivalOf(player, state)?.gold ?? Infinity);
  const [richest] = team.players.toSorted((a, b) => gap(b) - gap(a));
  if (richest && gap(richest) >= Math.max(400, 0.35 * (team.gold - enemy.gold)))
    details.push({
      kind: 'laneGap',
      player: richest.id,
      rival: rivalOf(richest, state)!.id,
      gold: roughGold(gap(richest)),
    });
  if (team.towers >= enemy.towers + 2)
    details.push({ kind: 'andTurrets', ...tallyOf(state, 'towers', side) });
  if (team.kills >= enemy.kills + 3) details.push({ kind: 'andKills', ...tallyOf(state, 'kills', side) });
  return details[0] ? oneOf(brief, details[0], ...details.slice(1)) : null;
}

/** Who leads in gold, and no more. */
export function goldStanding({ state, now }: Brief): Sentence {
  const side = leaderOf(goldLead(state), now);
  return side
    ? { kind: 'goldLead', side, gold: roughGold(goldLead(state)), detail: null }
    : { kind: 'goldLevel' };
}

/** How the game stands. */
export function standingOf(brief: Brief): Sentence {
  const { state } = brief;
  const { blue, red } = state;
  const gold = goldStanding(brief);
  if (gold.kind === 'goldLead') return { ...gold, detail: leadDetail(gold.side, brief) };
  if (hasLostEvents(brief)) return gold;
  if (blue.dragons !== red.dragons) return { kind: 'goldLevelDragons', ...tallyOf(state, 'dragons') };
  const kills = tallyOf(state, 'kills');
  if (kills.ours > 0)
    return { kind: 'goldLevelKills', ...kills, side: kills.ours > kills.theirs ? kills.side : null };
  return gold;
}
