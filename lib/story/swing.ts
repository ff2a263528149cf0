import type { Brief } from '../analysis/brief';
import { goldLead } from '../analysis/state';
import { opposite, type Side } from '../match/events';
import { leaderOf, roughGold } from './amounts';
import type { Clause, Sentence, Swing } from './kinds/sentences';

/** What the play did to the gold lead. */
export function swingOf(leadBefore: number, brief: Brief): Swing {
  const follows = 'nothing';
  const lead = goldLead(brief.state);
  const side = leaderOf(lead, brief.now);
  const sideBefore = leaderOf(leadBefore, brief.now);
  const [gold, before] = [roughGold(lead), roughGold(leadBefore)];
  const change = Math.abs(lead - leadBefore);
  // A change against the play's winner comes from a new frame, not from the play.
  const towards = lead > leadBefore ? 'blue' : 'red';
  const moved = change >= 450 && gold !== before && brief.play?.winner !== opposite(towards);
  if (!side)
    return sideBefore && moved
      ? { kind: 'goldLevelled', side: opposite(sideBefore), follows }
      : { kind: 'goldStaysLevel', follows };
  if (sideBefore === opposite(side)) return { kind: 'leadChanged', side, gold, follows };
  if (!moved)
    return { kind: brief.play?.winner === opposite(side) ? 'leadKept' : 'leadHeld', side, gold, follows };
  if (!sideBefore) return { kind: 'leadTaken', side, gold, follows };
  const how = Math.abs(lead) < Math.abs(leadBefore) ? 'shrunk' : change >= 2000 ? 'jumped' : 'grown';
  return { kind: 'leadMoved', side, gold, before, how, follows };
}

/** The team that a clause is about. */
const subjectOf = (clause: Clause): Side | null =>
  'side' in clause && clause.kind !== 'survivors' ? clause.side : null;

/** A clause and the swing as one sentence, which need not name the same team twice. */
export function withSwing(first: Clause, swing: Swing): Sentence {
  const isSame = 'side' in swing && swing.side === subjectOf(first);
  return { kind: 'withSwing', first, swing: { ...swing, follows: isSame ? 'sameSide' : 'another' } };
}
