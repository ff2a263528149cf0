import fc from 'fast-check';
import { expect, it } from 'vitest';
import { SEEDED } from '../../tests/arbitraries';
import { formatClock } from '../match/clock';
import { parseTypedClock } from './typed-clock';

it('reads every spelling of a time alike', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 0, max: 5999 }),
      fc.constantFrom(':', '.', ' : ', ';', ' ', '：'),
      (seconds, mark) => {
        const [minutes, rest] = formatClock(seconds).split(':');
        const withHours = [Math.floor(seconds / 3600), ...formatClock(seconds % 3600).split(':')].join(mark);
        for (const text of [
          minutes + mark + rest,
          ` ${Number(minutes)}${mark}${rest}\n`,
          withHours,
          `${minutes}M ${rest}s`,
          `${minutes}:${rest}.5`,
        ]) {
          expect(parseTypedClock(text), text).toEqual({ seconds });
        }
      },
    ),
    SEEDED,
  );
});

it('never gives a time out of range, whatever is typed', () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'0123456789:. hms-') }), (text) => {
      const clock = parseTypedClock(text);
      expect(
        'fault' in clock || (Number.isInteger(clock.seconds) && clock.seconds >= 0 && clock.seconds < 6000),
      ).toBe(true);
    }),
    { ...SEEDED, numRuns: 2000 },
  );
});

it.each([
  ['  ', 'empty'],
  ['12', 'ambiguous'],
  ['12.5', 'ambiguous'],
  ['12:75', 'out-of-range'],
  ['1:75:00', 'out-of-range'],
  ['-1:00', 'unreadable'],
  ['baron', 'unreadable'],
])('says why "%s" is not a clock', (text, fault) => expect(parseTypedClock(text)).toEqual({ fault }));
