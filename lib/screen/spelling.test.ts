import { expect, it } from 'vitest';
import { chanceOfText, folded, likeliestText } from './spelling';

const alphabet = '_0O1';
const slots = [
  [0.1, 0.2, 0.3, 0.4],
  [0.5, 0.1, 0.1, 0.3],
  [0.1, 0.25, 0.25, 0.4],
  [0.2, 0.1, 0.1, 0.6],
];

it('gives each text the chance of all the paths that spell it', () => {
  const totals = new Map();
  for (let code = 0; code < 4 ** 4; code++) {
    const path = slots.map((_, slot) => (code >> (2 * slot)) & 3);
    const text = path
      .map((at) => alphabet[at])
      .join('')
      .replace(/(.)\1+/g, '$1')
      .replaceAll('_', '');
    totals.set(
      text,
      path.reduce((chance, at, slot) => chance * slots[slot][at], 1) + (totals.get(text) ?? 0),
    );
  }
  for (const [text, total] of totals)
    expect(chanceOfText({ alphabet, slots }, text), text).toBeCloseTo(total, 12);
  expect(chanceOfText({ alphabet, slots }, '111')).toBe(0);
});

it('joins repeats unless a gap parts them, and pools lookalikes', () => {
  expect(likeliestText({ alphabet, slots })).toBe('11');
  expect(likeliestText(folded({ alphabet, slots }, { O: '0' }))).toBe('001');
  expect(likeliestText(folded({ alphabet, slots }, { 1: '' }))).toBe('');
});
