import { expect, it } from 'vitest';
import { layoutOf } from './bar-layout';

const word = (text, x, y = 26, height = 14) => ({ text, x, y, height, width: 0.7 * height * text.length });
const BAR = [
  word('11', -35, 30, 26),
  word('6', 32, 30, 26),
  word('32.4K', -150),
  word('28.7K', 172),
  word('3', -240),
  word('1', 270),
  word('MKOI', -420, 22),
  word('RGE', 415, 22),
];
const READ = { kills: '11 6', gold: '32.4K 28.7K', towers: '3 1', tag: 'MKOI RGE' };

const without = (...texts) => BAR.filter(({ text }) => !texts.includes(text));
function meanings(words) {
  const pairs = Object.entries(layoutOf(words)).filter(([, pair]) => pair);
  return Object.fromEntries(pairs.map(([field, [blue, red]]) => [field, `${blue.text} ${red.text}`]));
}

const AROUND = {
  "the lead's chip": [word('+3.7K', -150, 50)],
  'a chip whose sign was missed': [word('3.7K', 172, 50)],
  'grubs beside the clock': [word('2', -75, 76), word('16:32', 0, 76), word('4', 75, 76)],
  'buff timers and their gold': [word('2:31', -560), word('+1.5K', -620), word('+0.5K', 620)],
  'seeds under the tags': [word('LPL', -420, 44, 12), word('LCK', 415, 44, 12)],
  'more counts beyond the turrets': [word('5', -310), word('0', 340)],
  'games won': [
    word('2', -520, 22, 28),
    word('0', 520, 22, 28),
    word('2', -12, 12, 10),
    word('0', 12, 12, 10),
  ],
  'logos that spell something': [word('KOI', -500, 28, 30), word('RG', 500, 28, 30)],
};

it.each(Object.entries(AROUND))('is not misled by %s', (_, others) => {
  expect(meanings([...others, ...BAR])).toEqual(READ);
});

it.each([
  ['kills', ['11', '6']],
  ['kills', ['6']],
  ['towers', ['3']],
])('lets nothing stand in for %s when %s are missed', (field, texts) => {
  expect(meanings([...without(...texts), ...Object.values(AROUND).flat()])[field]).toBeUndefined();
});

it('follows a count of turrets that a bounty has pushed up', () => {
  const bounty = [word('3', -240, 18), word('250', -240, 40, 10)];
  expect(meanings([...without('3'), ...bounty])).toEqual(READ);
});

it('does not take coins that look like noughts for the kills', () => {
  expect(meanings([...BAR, word('0', -110, 26, 28), word('0', 132, 26, 28)])).toEqual(READ);
});

it('gives no turrets when their icon looks like a count too', () => {
  expect(meanings([...BAR, word('9', 250, 26, 18)]).towers).toBeUndefined();
});

it('does not take seeds for tags that it cannot spell', () => {
  const garbled = [
    word('MK/I', -420, 14),
    word('R-E', 415, 14),
    word('LPL', -420, 33, 12),
    word('LCK', 415, 33, 12),
  ];
  expect(meanings([...without('MKOI', 'RGE'), ...garbled]).tag).toBeUndefined();
});

it("finds no bar without gold, as in a draft that shows the series' score", () => {
  expect(meanings(without('32.4K', '28.7K'))).toEqual({});
});
