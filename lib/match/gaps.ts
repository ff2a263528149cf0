import * as z from 'zod/mini';
import type { Frame } from './game';

export const gapSchema = z.object({
  from: z.int(),
  until: z.int(),
  missing: z.enum(['events', 'kill', 'structure', 'monster', 'gold']),
});

/**
 * Something that a damaged timeline does not tell, in milliseconds of game clock: all `events` of a stretch, one
 * unreadable `kill`, `structure` or `monster`, or only the snapshots of `gold`.
 */
export type Gap = z.infer<typeof gapSchema>;

const MINUTE = 60_000;
/** Frames are up to 71 s apart, and the last of match-v4 is up to a minute short of the end. */
export const FRAME_OVERDUE = 90_000;
/** Ten players never go this long without a ward, a purchase or a level. */
const SILENCE = 50_000;
/** Match-v4 rounds its frames' times, so an event may lie just outside its frame. */
const ROUNDING = 2000;
/** A timeline that logs wards and items is at least this busy. Only there can a silent minute be damage. */
const FULL_RECORD = { events: 40, aMinute: 15 };

function isFullRecord(eventTimes: number[]): boolean {
  const minutes = new Set(eventTimes.map((time) => Math.floor(time / MINUTE))).size;
  return eventTimes.length > FULL_RECORD.events && eventTimes.length >= FULL_RECORD.aMinute * minutes;
}

/** The silent minutes where frames are missing. The two versions file events on opposite sides of a frame. */
function silencesBetween(start: number, end: number, eventTimes: number[]): Gap[] {
  const signs = [start, ...eventTimes, end];
  const nearestMinute = (time: number): number => start + Math.round((time - start) / MINUTE) * MINUTE;
  return signs.slice(1).flatMap((next, index): Gap[] => {
    const last = signs[index]!;
    if (next - last < SILENCE) return [];
    const from = Math.max(last, nearestMinute(last));
    const until = next === end ? end : Math.min(next, nearestMinute(next));
    return from < until ? [{ from, until, missing: 'events' }] : [];
  });
}

function gapsWithoutFrames(start: number, end: number, eventTimes: number[]): Gap[] {
  const inside = eventTimes.filter((time) => time > start && time < end);
  const silences = silencesBetween(start, end, inside);
  const from = Math.max(start + FRAME_OVERDUE, silences.at(-1)?.until ?? 0);
  return from < end ? [...silences, { from, until: end, missing: 'gold' }] : silences;
}

const isSilent = (start: number, end: number, eventTimes: number[]): boolean =>
  end - start > SILENCE &&
  eventTimes.every((time) => time < start + ROUNDING || time > end - ROUNDING) &&
  isFullRecord(eventTimes.filter((time) => time <= start));

/** Where frames are missing or have lost their events. Both lists are in time order. */
export function findGaps(frames: Pick<Frame, 'timestamp' | 'levels'>[], eventTimes: number[]): Gap[] {
  const gaps: Gap[] = [];
  frames.forEach(({ timestamp: end, levels }, index) => {
    const { timestamp: start, levels: levelsBefore } = frames[index - 1] ?? { timestamp: 0, levels };
    const last = gaps.at(-1);
    if (end - start > FRAME_OVERDUE) gaps.push(...gapsWithoutFrames(start, end, eventTimes));
    else if (!isSilent(start, end, eventTimes)) return;
    else if (last?.missing === 'events' && last.until === start) last.until = end;
    // A minute can be silent by chance, but not one in which a level was gained.
    else if (levels.some((level, seat) => level > levelsBefore[seat]!))
      gaps.push({ from: start, until: end, missing: 'events' });
  });
  return gaps;
}

/** The gaps that have begun, with nothing of how long they go on. A fresh snapshot mends a gap in gold. */
export const gapsUpTo = (gaps: Gap[], now: number): Gap[] =>
  gaps
    .filter((gap) => gap.from <= now && (gap.missing !== 'gold' || gap.until >= now))
    .map((gap) => ({ ...gap, until: Math.min(gap.until, now) }));
