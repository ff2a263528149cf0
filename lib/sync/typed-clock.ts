import { plainTime } from './plain-time';

/** Why typed text is not a clock: `ambiguous` is "12" or "12.5", which could mean two different times. */
export type ClockFault = 'empty' | 'ambiguous' | 'out-of-range' | 'unreadable';

export type TypedClock = { seconds: number } | { fault: ClockFault };

const LONGEST_GAME_SECONDS = 5999;
/** In much of Europe a phone's number pad has a comma and no full stop. */
const SEPARATOR = String.raw`(?: ?[:.;'] ?|,| )`;
const WITH_SEPARATORS = new RegExp(String.raw`^(?:(\d{1,2})${SEPARATOR})?(\d{1,3})${SEPARATOR}(\d{2})$`);
const WITH_UNITS = /^(?:(\d+) ?h ?)?(?:(\d+) ?[m'] ?)?(?:(\d+) ?[s"]?)?$/;
/** A fraction of a second or a unit adds nothing to "12:34". */
const WITH_TAIL = /^((?:\d{1,2}:)?\d{1,3}:\d{2})(?:[.,]\d{1,3}| ?m)$/;

const AMBIGUOUS = [
  // Minutes, seconds, or both run together.
  /^\d+$/,
  // Five seconds, fifty, or half a minute.
  new RegExp(String.raw`^\d+${SEPARATOR}\d$`),
  // Seconds or a decimal part.
  /^\d+[.,]\d+ ?[hm']$/,
  // One time or a span of minutes.
  /^\d+ ?- ?\d+$/,
  // Minutes or seconds after the hour.
  /^\d+ ?h ?\d+$/,
];

/** Reads a game clock as people type it: "12:34", "12.34", "12’34", "1:02:03", "12m34s", "12分34秒". */
export function parseTypedClock(typed: string): TypedClock {
  if (!typed.trim()) return { fault: 'empty' };
  const text = plainTime(typed);
  if (AMBIGUOUS.some((form) => form.test(text))) return { fault: 'ambiguous' };
  const whole = WITH_TAIL.exec(text)?.[1] ?? text;
  const parts = WITH_SEPARATORS.exec(whole) ?? WITH_UNITS.exec(whole);
  if (!parts?.[0]) return { fault: 'unreadable' };
  const [hours, minutes, seconds] = parts.slice(1).map((part) => (part === undefined ? null : Number(part)));
  const overflows = (minutes !== null && seconds! >= 60) || (hours !== null && minutes! >= 60);
  const total = (hours ?? 0) * 3600 + (minutes ?? 0) * 60 + (seconds ?? 0);
  return overflows || total > LONGEST_GAME_SECONDS ? { fault: 'out-of-range' } : { seconds: total };
}
