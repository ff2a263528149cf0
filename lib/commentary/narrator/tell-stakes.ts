import { hasLostEvents } from '../../analysis/doubts';
import type { Edge } from '../../analysis/stakes';
import { deadOf, goldLead, notDeadOf } from '../../analysis/state';
import { opposite, SIDES, type Side } from '../../match/events';
import { counted, listOf, roughGold, spell } from '../words';
import type { Voice } from './voice';

/** A smaller gold lead than this is within the estimate's error, or too small to matter. */
export const levelMargin = (now: number): number => (now < 600_000 ? 500 : 700);

export const leaderOf = (lead: number, now: number): Side | null =>
  Math.abs(lead) < levelMargin(now) ? null : lead > 0 ? 'blue' : 'red';

/** What the play did to the gold lead, as a clause. */
export function leadClause(leadBefore: number, voice: Voice): string {
  const { pick, brief } = voice;
  const lead = goldLead(brief.state);
  const side = leaderOf(lead, brief.now);
  const sideBefore = leaderOf(leadBefore, brief.now);
  const [now, before] = [roughGold(lead), roughGold(leadBefore)];
  // A change against the play's winner comes from a new frame, not from the play.
  const towards = lead > leadBefore ? 'blue' : 'red';
  const moved =
    Math.abs(lead - leadBefore) >= 450 && now !== before && brief.play?.winner !== opposite(towards);
  if (!side) {
    if (sideBefore && moved) return `${voice.enemyTag(sideBefore)} have pulled the gold back level`;
    return pick('the gold is still about even', 'the gold stays level');
  }
  const team = voice.tag(side);
  if (sideBefore === opposite(side))
    return `the lead has changed hands: ${team} are now about ${now} gold ahead`;
  if (!sideBefore && moved)
    return pick(`${team} move about ${now} gold ahead`, `${team} now lead by about ${now} gold`);
  if (!moved) {
    const lost = brief.play?.winner === opposite(side);
    return lost
      ? `${team} still lead by about ${now} gold`
      : pick(`${team} lead by about ${now} gold`, `${team} are about ${now} gold ahead`);
  }
  if (Math.abs(lead) < Math.abs(leadBefore)) {
    return `${team}'s lead ${pick('is down', 'has shrunk')} from about ${before} to ${now} gold`;
  }
  const grown = Math.abs(lead - leadBefore) >= 2000 ? 'has jumped' : pick('has grown', 'is up');
  return `${team}'s lead ${grown} from about ${before} to ${now} gold`;
}

/** Who is left standing, when a side is badly short of players. */
export function survivorsClause({ brief, tag, name }: Voice): string | null {
  const [side] = SIDES.toSorted((a, b) => deadOf(brief.state[b]).length - deadOf(brief.state[a]).length);
  const team = brief.state[side!];
  const left = notDeadOf(team);
  if (left.length === 0 || left.length > 2 || left.some((player) => player.life !== 'alive')) return null;
  if (notDeadOf(brief.state[opposite(side!)]).length <= left.length) return null;
  const place = brief.play?.place;
  const isAtHome = place && 'owner' in place && place.owner === side && place.area !== 'jungle';
  const who = `only ${listOf(left.map(({ id }) => name(id)))} ${left.length === 1 ? 'is' : 'are'}`;
  return `${who} ${isAtHome ? 'left to defend' : 'still alive'} for ${tag(side!)}`;
}

export function edgeClause(edge: Edge, { name, tag, pick }: Voice): string {
  switch (edge.kind) {
    case 'already-dead': {
      const [only] = edge.players;
      if (edge.players.length === 1) return `${name(only!)} was already dead when it began`;
      return `${tag(edge.side)} were already ${spell(edge.players.length)} players short when it began`;
    }
    case 'baron-buff':
      return `${tag(edge.side)} ${pick('had the Baron buff behind them', 'are putting the Baron buff to use')}`;
    case 'duel-levels':
      return `${name(edge.player)} came in ${counted(edge.by, 'level')} up on ${name(edge.over)}`;
    case 'duel-items':
      return `${name(edge.player)} came in ${counted(edge.by, 'finished item')} up on ${name(edge.over)}`;
    case 'team-levels':
      return `${tag(edge.side)} came in ${counted(edge.by, 'level')} up across the team`;
    case 'team-items':
      return `${tag(edge.side)} came in ${counted(edge.by, 'finished item')} up across the team`;
  }
}

/** The one thing besides gold that best explains why the play mattered. */
export function contextClause(voice: Voice): string | null {
  const { play, state } = voice.brief;
  if (!play || hasLostEvents(voice.brief)) return null;
  const survivors = survivorsClause(voice);
  if (survivors) return survivors;
  if (play.shutdown) {
    return `${voice.name(play.shutdown.player)}'s death ended a run of ${spell(play.shutdown.streak)} kills without dying`;
  }
  if (play.edges[0]) return edgeClause(play.edges[0], voice);
  const [only] = play.events;
  if (play.events.length > 1 || !only || !play.winner) return null;
  if (only.type === 'CHAMPION_KILL') {
    const killer = state.players.find((player) => player.id === only.player);
    const victim = state.players.find((player) => player.id === only.victim)!;
    if (killer && killer.kills >= 3) return `${killer.name} is up to ${spell(killer.kills)} kills`;
    return victim.deaths >= 2 && state.now < 1_200_000
      ? `${victim.name} now has ${spell(victim.deaths)} deaths`
      : null;
  }
  const [ours, theirs] = [state[play.winner].towers, state[opposite(play.winner)].towers];
  if (only.type !== 'BUILDING_KILL' || only.structure === 'inhibitor' || ours + theirs < 2) return null;
  return ours === theirs
    ? `turrets are tied at ${ours}-${theirs}`
    : `turrets stand at ${ours}-${theirs} for ${voice.tag(play.winner)}`;
}
