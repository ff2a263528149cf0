import type { Brief } from '../analysis/brief';
import { goldLead } from '../analysis/state';
import { opposite, type Side } from '../match/events';
import { leaderOf, roughGold } from './amounts';
import type { Clause, Sentence, Swing } from './kinds/sentences';

/** Blue's gold lead before a play and now, and who had the better of the play. */
interface GoldMove {
  leadBefore: number;
  lead: number;
  now: number;
  winner: Side | null;
}

/** What a play did to the gold lead. */
export function swingOf({ leadBefore, lead, now, winner }: GoldMove): Swing {
  const follows = 'nothing';
  const side = leaderOf(lead, now);
  const sideBefore = leaderOf(leadBefore, now);
  const [gold, before] = [roughGold(lead), roughGold(leadBefore)];
  const change = Math.abs(lead - leadBefore);
  // A change against the play's winner comes from a new frame, not from the play.
  const towards = lead > leadBefore ? 'blue' : 'red';
  const moved = change >= 450 && gold !== before && winner !== opposite(towards);
  if (!side)
    return sideBefore && moved
      ? { kind: 'goldLevelled', side: opposite(sideBefore), follows }
      : { kind: 'goldStaysLevel', follows };
  if (sideBefore === opposite(side)) return { kind: 'leadChanged', side, gold, follows };
  if (!moved) return { kind: winner === opposite(side) ? 'leadKept' : 'leadHeld', side, gold, follows };
  if (!sideBefore) return { kind: 'leadTaken', side, gold, follows };
  const how = Math.abs(lead) < Math.abs(leadBefore) ? 'shrunk' : change >= 2000 ? 'jumped' : 'grown';
  return { kind: 'leadMoved', side, gold, before, how, follows };
}

export const swingOfPlay = (leadBefore: number, { state, now, play }: Brief): Swing =>
  swingOf({ leadBefore, lead: goldLead(state), now, winner: play?.winner ?? null });

/** The team that a clause is about. */
const subjectOf = (clause: Clause): Side | null =>
  'side' in clause && !['survivors', 'topDamage', 'baronHit'].includes(clause.kind) ? clause.side : null;

/** A clause and the swing as one sentence, which need not name the same team twice. */
export function withSwing(first: Clause, swing: Swing): Sentence {
  const isSame = 'side' in swing && swing.side === subjectOf(first);
  return { kind: 'withSwing', first, swing: { ...swing, follows: isSame ? 'sameSide' : 'another' } };
}
