import { expect, it } from 'vitest';
import { alphabet } from '../../public/scoreboard/model.json';
import { goldOf, killsOf, tagOf, towersOf } from './bar-values';

/** In `4[18]`, the second character is as likely to be a 1 as an 8. */
function view(text) {
  const slot = (choices) => [...alphabet].map((character) => +choices.includes(character) / choices.length);
  const characters = (text.match(/\[.*?\]|./g) ?? []).map((choices) => choices.replace(/[[\]]/g, ''));
  return { alphabet, slots: ['_', ...characters.flatMap((choices) => [choices, '_'])].map(slot) };
}

const seen = (...texts) => ({ views: texts.map(view), needed: 0.85 });

it.each([
  ['48.1K', 48100],
  ['48.1', 48100],
  ['481K', 48100],
  ['2.5K', 2500],
  ['104.OK', 104000],
  ['48137', 48137],
  ['48.137', 48137],
  ['25K', null],
  ['481', null],
  ['0.4K', null],
  ['1.2K', null],
  ['+3.7K', null],
  ['481.1K', null],
  ['4[38].1K', null],
])('takes %s for gold of %s', (text, gold) => {
  expect(goldOf(seen(text, text))).toBe(gold);
});

it.each([
  [killsOf, '07', 7],
  [killsOf, '[1I][0O]', 10],
  [killsOf, '1[17]', null],
  [killsOf, '123', null],
  [killsOf, '', null],
  [towersOf, '11', 11],
  [towersOf, '41', null],
  [tagOf, 'G2', 'G2'],
  [tagOf, 'BR[0O]', 'BRO'],
  [tagOf, '100T', '100T'],
  [tagOf, 'S[0O]4', 'S04'],
  [tagOf, 'T[1I]', null],
  [tagOf, '53', null],
  [tagOf, 'FPX12', null],
])('%o takes "%s" for %s', (valueOf, text, value) => {
  expect(valueOf(seen(text, text))).toBe(value);
});

it('gives nothing when a wider view shows another digit', () => {
  expect(killsOf(seen('2', '12'))).toBeNull();
  expect(goldOf(seen('8.1K', '48.1K'))).toBeNull();
});
