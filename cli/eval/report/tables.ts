import { METRIC_NAMES } from '../options';
import type { Pair } from '../pairs';
import type { Preference } from '../preferences';
import type { Rate } from '../statistics';
import type { Summary } from '../summary';

/** The terminal and the report show the same tables. The first row is the heading. */
export type Table = (string | number)[][];

const NONE = '–';

export const percent = (share: number): string => `${Math.round(100 * share)}%`;
export const versus = ([one, other]: Pair): string => `${one} over ${other}`;

const withInterval = ({ rate, low, high }: Rate): string =>
  `${percent(rate)} (${Math.round(100 * low)}–${Math.round(100 * high)})`;
const pValue = (p: number): string => (p < 0.001 ? '< 0.001' : p.toFixed(3));

export const systemsTable = ({ systems, measurements }: Summary): Table => [
  [
    'System',
    'Words',
    'Empty',
    'Withheld',
    'Narrator stood in',
    ...measurements.map(({ metric }) => METRIC_NAMES[metric]),
  ],
  ...systems.map(({ system, words, empty, withheld, stoodIn }) => [
    ...[system, words.toFixed(1), empty, withheld ?? NONE, stoodIn ?? NONE],
    ...measurements.map(({ systems }) => systems[system]?.total.toFixed(2) ?? NONE),
  ]),
];

export const mistakesTable = ({ mistakes }: Summary): Table => [
  ['System', 'Counted by', 'Commentaries', 'With a raw code', 'Factual errors', 'With an error (95% CI)'],
  ...mistakes.map(({ system, judge, count, leaks, errors, withError }) => [
    ...[system, judge ?? 'fact check', count, leaks, errors ?? NONE],
    withError ? withInterval(withError) : NONE,
  ]),
];

function preferenceRows(preferences: Preference[], labelOf: (preference: Preference) => string): Table {
  return preferences.map((preference) => [
    ...[versus(preference.pair), preference.criterion, labelOf(preference)],
    ...[preference.count, withInterval(preference), pValue(preference.p)],
  ]);
}

export function preferencesTable({ preferences }: Summary): Table {
  const own = preferences.filter(({ judge }) => judge !== null);
  const rows = preferences
    .filter(({ judge, type }) => judge === null && type === null)
    .flatMap((pooled) => {
      const judged = own.filter(
        ({ pair, criterion }) => pair === pooled.pair && criterion === pooled.criterion,
      );
      return judged.length > 1 ? [pooled, ...judged] : judged;
    });
  return [
    ['Preferred', 'For', 'Judge', 'Moments', 'Rate (95% CI)', 'p'],
    ...preferenceRows(rows, ({ judge }) => judge ?? 'all judges'),
  ];
}

export const typesTable = (preferences: Preference[]): Table => [
  ['Preferred', 'For', 'Event type', 'Moments', 'Rate (95% CI)', 'p'],
  ...preferenceRows(preferences, ({ type }) => type ?? ''),
];

export const judgesTable = ({ judges }: Summary): Table => [
  ['Judge', 'Kind', 'Moments', 'Same answer in both orders'],
  ...judges.map(({ judge, by, moments, consistency }) => [
    judge,
    by,
    moments,
    consistency === null ? NONE : percent(consistency),
  ]),
];

export const agreementTable = ({ agreements }: Summary): Table => [
  ['Agreement on', 'Among', 'Judges', 'Pairs', "Fleiss' kappa"],
  ...agreements.map(({ criterion, among, judges, count, kappa }) => [
    criterion,
    among,
    judges,
    count,
    kappa?.toFixed(3) ?? NONE,
  ]),
];

export const testsTable = ({ comparisons }: Summary): Table => [
  ['Systems', 'Measure', 'Test', 'Moments', 'p'],
  ...comparisons.map(({ pair, measure, test, count, p }) => [
    pair.join(' and '),
    measure,
    test,
    count,
    pValue(p),
  ]),
];
