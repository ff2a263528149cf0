import { chanceOfText, folded, likeliestText, type Spelling } from './spelling';

/** A side has 11 turrets, and since 2025 the two at its nexus come back. */
const MAX_TOWERS = 15;
const GOLD = { least: 2000, most: 200_000 };

const AS_DIGITS = { O: '0', D: '0', I: '1', Z: '2', S: '5', G: '6', B: '8' };
/** Only short tags hold digits. A longer one has run into the series' score. */
const TAG = /^([A-Z]{2,4}|(?=.*[A-Z])[\dA-Z]{2,3}|100T?)$/;

/** Several views of one word, and the least chance that a value must have on average over them. */
export interface Evidence {
  views: Spelling[];
  needed: number;
}

/** Each of these gives null unless the views agree on a possible value. */
export function killsOf(evidence: Evidence): number | null {
  const text = sureText(evidence, AS_DIGITS);
  return /^\d\d?$/.test(text) ? Number(text) : null;
}

export function towersOf(evidence: Evidence): number | null {
  const count = killsOf(evidence);
  return count !== null && count <= MAX_TOWERS ? count : null;
}

export function goldOf(evidence: Evidence): number | null {
  // The point is the first thing that blur takes, and three digits before a K leave no doubt of its place.
  const digits = sureText(evidence, { ...AS_DIGITS, '.': '', K: '' });
  if (!/^[1-9]\d+$/.test(digits)) return null;
  const texts = evidence.views.map((view) => likeliestText(folded(view, AS_DIGITS)));
  const all = (pattern: RegExp) => texts.every((text) => pattern.test(text));
  const inTenths = all(/^(\d{1,3}\.\dK?|\d{3}K)$/);
  const gold = inTenths ? Number(digits) * 100 : all(/^\d{1,3}\.?\d{3}$/) ? Number(digits) : 0;
  return gold >= GOLD.least && gold <= GOLD.most ? gold : null;
}

export function tagOf(evidence: Evidence): string | null {
  // Few fonts tell a zero from an O, and in a tag a zero is part of a number: 100T, S04.
  const text = sureText(evidence, { '0': 'O' })
    .replace(/^[1I]OO/, '100')
    .replace(/O(?=\d)/, '0');
  return TAG.test(text) ? text : null;
}

function sureText({ views, needed }: Evidence, lookalikes: Record<string, string>): string {
  const spellings = views.map((view) => folded(view, lookalikes));
  const text = likeliestText(spellings[0]!);
  const chance = spellings.reduce((sum, spelling) => sum + chanceOfText(spelling, text), 0) / views.length;
  return chance >= needed ? text : '';
}
