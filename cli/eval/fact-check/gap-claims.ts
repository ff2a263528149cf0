import type { Brief } from '../../../lib/analysis/brief';
import { hasLostEvents, isGoldKnown } from '../../../lib/analysis/doubts';
import type { Clause } from './clauses';

const THINGS = String.raw`(?:blood|kills?|deaths?|assists?|turrets?|towers?|inhib\w*|dragons?|drakes?|barons?|objectives?)`;

/** Firsts, totals and lulls, which are true only of a whole record. */
const OF_THE_WHOLE_GAME = [
  new RegExp(String.raw`\b\d+th (?:\w+ )?${THINGS}|\b(?:no|any) ${THINGS}`),
  new RegExp(String.raw`\b(?:ha(?:ve|s)|up to|on|at|lead\w* by) (?:just |only )?\d+ ${THINGS}\b(?! each)`),
  /(?<![\w:])\d+[-/]\d+\b/,
  /\b(?:nothing|nobody|no one) (?:\w+ )?ha[sd]\b|\b(?:quiet|yet to|without dying|soul point|all game)\b/,
];

const OF_GOLD = /\bgold\b(?! is uncertain| figures)/;

/** Whether each claim is one that the timeline's gaps still let us check. */
export function* gapClaims(clause: Clause, brief: Brief): Generator<boolean> {
  const stated = clause.text.slice(0, clause.unrealFrom);
  if (hasLostEvents(brief)) yield !OF_THE_WHOLE_GAME.some((claim) => claim.test(stated));
  if (!isGoldKnown(brief)) yield !OF_GOLD.test(stated);
}
