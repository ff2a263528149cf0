import { terms } from './words';

/** The date in a title. */
export interface TitleDate {
  year: number | null;
  /** As "03-09". There are two when the order of day and month cannot be told. */
  days: string[];
  /** The title without it. */
  rest: string;
}

// prettier-ignore
const MONTHS = [
  'jan(?:uary|vier|eiro)?|enero', 'feb(?:ruary|rero)?|fevrier|fevereiro', 'mar(?:ch|zo|co|s)?', 'apr(?:il)?|a[bv]ril',
  'mayo?|maio?', 'jun(?:e|io|ho)?|juin', 'jul(?:y|io|ho)?|juillet', 'aug(?:ust)?|agosto|aout',
  'sept?(?:ember|iembre|embre)?|setembro', 'oct(?:ober|ubre|obre)?|outubro', 'nov(?:ember|iembre|embr[eo])?',
  'dec(?:ember|embre)?|diciembre|dezembro',
];

const MONTH_NAME = `(?<month>${MONTHS.join('|')})`;
const NOT_A_COUNT = '(?<!(?:patch|game|week|day|round|패치) ?|[\\d.:/])';

/** Each with whether its day and month may be the other way round. */
// prettier-ignore
const FORMS: [RegExp, boolean][] = [
  [/(?<!\d)(?<year>20\d\d)[./-](?<month>\d\d?)[./-](?<day>\d\d?)(?!\d)/, false],
  [/(?<!\d)(?<month>\d\d?)[./-](?<day>\d\d?)[./-](?<year>20\d\d)(?!\d)/, true],
  [/(?<![\d.])(?<year>[12]\d)\.(?<month>0\d|1[0-2])\.(?<day>\d\d)(?!\d)/, false],
  [/(?<!\d)(?<month>\d\d?)\/(?<day>\d\d?)\/(?<year>[12]\d)(?!\d)/, true],
  [/(?<![a-z\d])(?<year>(?:20)?[12]\d)(?<month>0\d|1[0-2])(?<day>[0-3]\d)(?![a-z\d])/, false],
  [/(?<!\d)(?<month>\d\d?) ?[월月] ?(?<day>\d\d?) ?[일日]/, false],
  [terms(`${MONTH_NAME}\\.? (?<day>\\d\\d?)(?:st|nd|rd|th)?`), false],
  [terms(`${NOT_A_COUNT}(?<day>\\d\\d?)(?:st|nd|rd|th)? (?:de |of )?${MONTH_NAME}`), false],
  [terms(`${NOT_A_COUNT}(?<month>\\d\\d)\\.(?<day>\\d\\d)`), false],
  [terms(`${NOT_A_COUNT}(?<month>\\d\\d)/(?<day>\\d\\d)(?!/)`), true],
];

const monthOf = (text: string): number =>
  Number(text) || MONTHS.findIndex((name) => terms(name).test(text)) + 1;

const dayOf = (month: number, day: number): string[] =>
  month >= 1 && month <= 12 && day >= 1 && day <= 31
    ? [[month, day].map((part) => String(part).padStart(2, '0')).join('-')]
    : [];

/** Reads plain text that still has its punctuation. */
export function dateIn(text: string): TitleDate {
  for (const [form, isEitherOrder] of FORMS) {
    const parts = form.exec(text)?.groups;
    if (!parts) continue;
    const [month, day] = [monthOf(parts.month!), Number(parts.day)];
    const days = [...dayOf(month, day), ...(isEitherOrder ? dayOf(day, month) : [])];
    const year = parts.year ? 2000 + (Number(parts.year) % 100) : null;
    if (days.length > 0) return { year, days, rest: text.replace(form, '|') };
  }
  return { year: null, days: [], rest: text };
}

const YEAR = terms('20[1-3]\\d', 'g');
const EVENT = 'worlds|msi|lck|lec|lcs|lpl|lcp|lta|ewc|cblol|spring|summer|winter|롤드컵|월즈';
const YEAR_OF_EVENT = terms(`(?:${EVENT}) (20[1-3]\\d)|(20[1-3]\\d) (?:${EVENT})`);
const SHORT_YEAR = terms(
  `(?:${EVENT}) ([12]\\d)(?! 주차| 일차)|(?<!(?:week|day|match|매치) )([12]\\d) (?:년 )?(?:${EVENT})`,
);
/** Season 14 was 2024. */
const SEASON_NUMBER = terms('(?:s|season )([3-9]|1\\d)');

/** The year in words joined by spaces. Of several, it is the one beside the event's name. */
export function yearIn(words: string): number | null {
  const found = (pattern: RegExp, base: number): number | undefined => {
    const digits = pattern.exec(words)?.slice(1).find(Boolean);
    return digits ? base + Number(digits) : undefined;
  };
  const anywhere = Number(words.match(YEAR)?.[0]) || undefined;
  return found(YEAR_OF_EVENT, 0) ?? anywhere ?? found(SHORT_YEAR, 2000) ?? found(SEASON_NUMBER, 2010) ?? null;
}
