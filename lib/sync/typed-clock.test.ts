import fc from 'fast-check';
import { expect, it } from 'vitest';
import { SEEDED } from '../../tests/arbitraries';
import { formatClock } from '../match/clock';
import { parseTypedClock } from './typed-clock';

it('reads every spelling of a time alike', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 0, max: 5999 }),
      fc.constantFrom(':', '.', ' : ', ';', ' ', '：', ',', ..."'’‘′ʼ´`＇∶꞉。"),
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

it.each([
  ...['25’30', '25’30”', '25′30″', '25′ 30′′', `25'30"`, "25'30''", '25´30´´', '25’30s', '25＇30＂'],
  ...['２５：３０', '٢٥:٣٠', '۲۵٫۳۰', '२५:३०', '๒๕.๓๐'],
  ...[
    '25分30秒',
    '25分钟30秒',
    '25분 30초',
    '25 мин 30 сек',
    '25 phút 30 giây',
    '25 นาที 30 วินาที',
    '25 dk 30 sn',
  ],
  ...[
    '25 minutes and 30 seconds',
    '25 Min. 30 Sek.',
    '25 minutos, 30 segundos',
    '25mn30',
    '25:30 min',
    '1530s',
  ],
  ...[
    '\u200e25:30\u200f',
    '25\u00a0:\u202f30',
    '25:30. ',
    '(25:30)',
    '[25:30]',
    '@25:30',
    '~25:30',
    '0:25:30.250',
  ],
])('reads "%s" as 25:30', (text) => expect(parseTypedClock(text)).toEqual({ seconds: 1530 }));

it.each([
  ['25’', 1500],
  ['25′5″', 1505],
  ['45”', 45],
  ['1h 2’03”', 3723],
  ['1h 30s', 3630],
])('takes the marks of "%s" as units', (text, seconds) => expect(parseTypedClock(text)).toEqual({ seconds }));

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
  ['12,5', 'ambiguous'],
  ['25’3', 'ambiguous'],
  ['25 3', 'ambiguous'],
  ['２５３０', 'ambiguous'],
  ['25.30 min', 'ambiguous'],
  ['25–30', 'ambiguous'],
  ['1h30', 'ambiguous'],
  ['25’75', 'out-of-range'],
  ['12:75', 'out-of-range'],
  ['1:75:00', 'out-of-range'],
  ['-1:00', 'unreadable'],
  ['...', 'unreadable'],
  ['5:30 pm', 'unreadable'],
  ['25 miles', 'unreadable'],
  ['baron', 'unreadable'],
])('says why "%s" is not a clock', (text, fault) => expect(parseTypedClock(text)).toEqual({ fault }));
