import * as z from 'zod/mini';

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

/** What a frame must hold for a gap to show. */
interface Frame {
  timestamp: number;
  gold: number[];
  levels: number[];
}

const MINUTE = 60_000;
/** Frames are up to 71 s apart, and the last of match-v4 is up to a minute short of the end. */
export const FRAME_OVERDUE = 90_000;
/** A lost frame leaves a silence of a minute, less rounding. */
const SILENCE = 57_000;
/** Match-v4 rounds its frames' times, so an event may lie just outside its frame. */
const ROUNDING = 3000;
/** Whole games of 2014 have a silent minute this early. */
const OPENING = 180_000;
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
    // A frame that holds any event of its minute holds them all.
    const from = Math.max(last, start + Math.ceil((last - start - ROUNDING) / MINUTE) * MINUTE);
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
  end - start <= FRAME_OVERDUE &&
  eventTimes.every((time) => time < start + ROUNDING || time > end - ROUNDING) &&
  isFullRecord(eventTimes.filter((time) => time <= start));

const hasRisen = (before: number[], after: number[]): boolean => after.some((value, i) => value > before[i]!);

/** Runs of frames with no events. One minute can be silent by chance, but not if a level was gained in it. */
function emptiedFrames(frames: Frame[], eventTimes: number[]): Gap[] {
  const runs: Frame[][] = [];
  frames.slice(1).forEach((frame, index) => {
    const before = frames[index]!;
    if (!isSilent(before.timestamp, frame.timestamp, eventTimes)) return;
    if (runs.at(-1)?.at(-1) === before) runs.at(-1)!.push(frame);
    else runs.push([before, frame]);
  });
  return runs.flatMap((run): Gap[] => {
    const [first, last] = [run[0]!, run.at(-1)!];
    const wentOn =
      run.length > 2
        ? hasRisen(first.gold, last.gold)
        : first.timestamp >= OPENING && hasRisen(first.levels, last.levels);
    return wentOn ? [{ from: first.timestamp, until: last.timestamp, missing: 'events' }] : [];
  });
}

/** Where frames are missing or have lost their events, earliest first. Both lists are in time order. */
export function findGaps(frames: Frame[], eventTimes: number[]): Gap[] {
  const missing = frames.flatMap(({ timestamp }, index) => {
    const start = frames[index - 1]?.timestamp ?? 0;
    return timestamp - start > FRAME_OVERDUE ? gapsWithoutFrames(start, timestamp, eventTimes) : [];
  });
  return [...missing, ...emptiedFrames(frames, eventTimes)].sort((a, b) => a.from - b.from);
}

/** The gaps that have begun, with nothing of how long they go on. A fresh snapshot mends a gap in gold. */
export const gapsUpTo = (gaps: Gap[], now: number): Gap[] =>
  gaps
    .filter((gap) => gap.from <= now && (gap.missing !== 'gold' || gap.until >= now))
    .map((gap) => ({ ...gap, until: Math.min(gap.until, now) }));
