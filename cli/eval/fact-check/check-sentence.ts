import type { Brief } from '../../../lib/analysis/brief';
import { amountClaims, isKnownNumber } from './amount-claims';
import { clausesOf, isNegated, type Clause } from './clauses';
import { countClaims } from './count-claims';
import { featClaims } from './feat-claims';
import { claimsCooldown, hasHindsight, hasRawCode, namesOccasion, outcomeAt } from './forbidden';
import { gapClaims } from './gap-claims';
import { holdingClaims } from './holding-claims';
import { killClaims } from './kill-claims';
import { leadClaims } from './lead-claims';
import { facesItself, hasStranger, hasWrongPairing, markNames } from './mentions';
import { objectiveClaims } from './objective-claims';

export type Fault = 'code' | 'result' | 'name' | 'kill' | 'objective' | 'lead' | 'number' | 'unrecorded';

const CLAIMS: [Fault, (clause: Clause, brief: Brief) => Iterable<boolean>][] = [
  ['unrecorded', gapClaims],
  ['kill', killClaims],
  ['kill', featClaims],
  ['objective', objectiveClaims],
  ['objective', holdingClaims],
  ['lead', leadClaims],
  ['number', countClaims],
  ['number', amountClaims],
];

/** No real sentence is this long, and the rules are not built for one that is. */
const LONGEST_SENTENCE = 600;

/** Only English can be checked for more than names and numbers. */
const isFullyChecked = (language: string): boolean => /^en\b/i.test(language);

function spoils(clause: Clause): boolean {
  const stated = clause.text.slice(0, clause.unrealFrom);
  const at = outcomeAt(stated);
  return at >= 0 && !isNegated(stated.slice(0, at));
}

/** What is wrong with a sentence about this moment, or null if it may be shown. */
export function checkSentence(sentence: string, brief: Brief, language = 'en'): Fault | null {
  if (sentence.length > LONGEST_SENTENCE) return 'unrecorded';
  const inEnglish = isFullyChecked(language);
  const marked = markNames(sentence.replace(/[‘’]/g, "'").replace(/[<>]/g, ' '), brief);
  if (hasRawCode(marked)) return 'code';
  if (namesOccasion(marked.toLowerCase())) return 'result';
  if (hasStranger(marked, inEnglish)) return 'name';
  if (!inEnglish) return isKnownNumber(marked, brief) ? null : 'number';
  if (hasWrongPairing(marked, brief) || facesItself(marked)) return 'name';

  const clauses = clausesOf(marked);
  if (hasHindsight(clauses[0]?.sentence ?? '') || clauses.some(spoils)) return 'result';
  if (clauses.some((clause) => claimsCooldown(clause.text.slice(0, clause.unrealFrom)))) return 'unrecorded';
  const broken = CLAIMS.find(([, claimsIn]) =>
    clauses.some((clause) => [...claimsIn(clause, brief)].includes(false)),
  );
  return broken?.[0] ?? null;
}
