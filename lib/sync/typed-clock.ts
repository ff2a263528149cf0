/** Why typed text is not a clock: `ambiguous` is "12" or "12.5", which could mean two different times. */
export type ClockFault = 'empty' | 'ambiguous' | 'out-of-range' | 'unreadable';

export type TypedClock = { seconds: number } | { fault: ClockFault };

const LONGEST_GAME_SECONDS = 5999;
const SEPARATOR = String.raw`(?:\s*[:.;']\s*|\s+)`;
const WITH_SEPARATORS = new RegExp(String.raw`^(?:(\d{1,2})${SEPARATOR})?(\d{1,3})${SEPARATOR}(\d{2})$`);
const WITH_UNITS = /^(?:(\d+)\s*h\s*)?(?:(\d+)\s*m(?:ins?)?\s*)?(?:(\d+)\s*(?:s(?:ecs?)?)?)?$/;
const FRACTION = /^(\d{1,3}:\d{2})[.,](\d{1,3})$/;

/** Reads a game clock as people type it: "12:34", "12.34", "1:02:03", "12m34s". */
export function parseTypedClock(typed: string): TypedClock {
  // NFKC turns the full-width digits and colons of East Asian keyboards into plain ones.
  const text = typed.normalize('NFKC').trim().toLowerCase();
  if (!text) return { fault: 'empty' };
  if (/^\d+([:.]\d)?$/.test(text)) return { fault: 'ambiguous' };
  const whole = FRACTION.exec(text)?.[1] ?? text;
  const parts = WITH_SEPARATORS.exec(whole) ?? WITH_UNITS.exec(whole);
  if (!parts) return { fault: 'unreadable' };
  const [hours, minutes, seconds] = parts.slice(1).map((part) => (part === undefined ? null : Number(part)));
  if (hours !== null && minutes === null && seconds !== null && !/s/.test(whole))
    return { fault: 'ambiguous' };
  const overflows = (minutes !== null && seconds! >= 60) || (hours !== null && minutes! >= 60);
  const total = (hours ?? 0) * 3600 + (minutes ?? 0) * 60 + (seconds ?? 0);
  return overflows || total > LONGEST_GAME_SECONDS ? { fault: 'out-of-range' } : { seconds: total };
}
