import { expect, it } from 'vitest';
import { byClock, parseStart } from './align';

it.each([
  ['5:12', 312_000],
  [' 05：12 ', 312_000],
  ['125:12', 7_512_000],
  ['2:05:12.5', 7_512_500],
  ['2h5m12s', 7_512_000],
  ['125’12”', 7_512_000],
  ['−13′33', -813_000],
  ['7512s', 7_512_000],
  ['-13:33', -813_000],
  ['0', 0],
])('reads the start %j', (typed, time) => {
  expect(parseStart(typed)).toBe(time);
});

it.each(['', 'soon', '5:72', '1:75:00', '12.5'])('refuses the start %j', (typed) => {
  expect(() => parseStart(typed)).toThrow('is not a time');
});

const running = (start, end, clock) => ({ kind: 'running', start, end, offset: clock - start });
const mapOf = (...stretches) => ({ stretches, corrections: [] });

it('takes the live showing of a moment and not its replay', () => {
  const align = byClock(mapOf(running(100, 700, 0), running(701, 720, 570), running(721, 900, 621)));
  expect([575_000, 610_000, 630_000].map(align)).toEqual([675_000, null, 730_000]);
});

it('asks which game when the video has two', () => {
  const map = mapOf(running(100, 1900, 0), running(3000, 4800, 0));
  expect(() => byClock(map)).toThrow('--game: 1 from 01:40, 2 from 50:00');
  expect(byClock(map, 2)(60_000)).toBe(3_060_000);
});
