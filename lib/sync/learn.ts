import { placeInGames } from './games';
import { isOneDigitFrom, showsClock, supports, type Sample } from './sample';
import { settle } from './settle';
import {
  clockAt,
  distanceTo,
  hasClock,
  isConfirmed,
  lengthOf,
  NEARBY,
  nearestTo,
  withStretch,
} from './stretches';
import type { Stretch } from './sync-map';

/** A clock must be gone this long, and for this many frames, to count as hidden rather than missed. */
const HIDDEN = { seconds: 3, frames: 4 };

/** Adds what the last sample shows. The samples are one unbroken spell of playback, in video order. */
export function learn(stretches: Stretch[], samples: Sample[]): Stretch[] {
  const newest = samples.at(-1)!;
  const seen = showsClock(newest)
    ? (settle(samples) ?? asExpected(stretches, newest) ?? alone(stretches, samples))
    : hidden(samples);
  return seen
    ? withStretch(withoutOutdated(withoutMisreads(stretches, seen, samples), seen), seen)
    : stretches;
}

/** A frame that shows what a neighbouring stretch predicts, however faintly, belongs with it. */
function asExpected(stretches: Stretch[], sample: Sample): Stretch | null {
  const { time } = sample;
  const clocks = stretches.filter(hasClock);
  const neighbours = [
    clocks.findLast(({ start }) => start <= time),
    clocks.find(({ start }) => start > time),
  ];
  const known = neighbours.find(
    (stretch) =>
      stretch &&
      (stretch.kind === 'running' || distanceTo(stretch, time) <= NEARBY) &&
      supports(sample, clockAt(stretch, time)),
  );
  return known ? { kind: known.kind, start: time, end: time, offset: clockAt(known, time) - time } : null;
}

/** One sure frame is believed, unless the frames just before it make a misread likelier. */
function alone(stretches: Stretch[], samples: Sample[]): Stretch | null {
  const sample = samples.at(-1)!;
  const { time } = sample;
  if (sample.clock !== 'sure') return null;
  const known = nearestTo(stretches.filter(isConfirmed), time);
  if (known && distanceTo(known, time) <= NEARBY) {
    if (known.kind === 'countdown' && time > known.start && samples.length > 1) return null;
    const isCurrent = samples.some(
      (other) => time - other.time <= NEARBY && supports(other, clockAt(known, other.time)),
    );
    const isMisread = distanceTo(known, time) === 0 || isOneDigitFrom(sample, clockAt(known, time));
    if (hasClock(known) && isCurrent && isMisread) return null;
  }
  return { kind: 'running', start: time, end: time, offset: sample.best.seconds + 0.5 - time };
}

function hidden(samples: Sample[]): Stretch | null {
  const run = samples.slice(samples.findLastIndex(showsClock) + 1).filter(({ clock }) => clock === 'absent');
  if (run.length < HIDDEN.frames || run.at(-1) !== samples.at(-1)) return null;
  const [start, end] = [run[0]!.time, run.at(-1)!.time];
  return end - start >= HIDDEN.seconds ? { kind: 'hidden', start, end, offset: 0 } : null;
}

/** Takes back a lone frame that the play after it shows to have been misread rather than cut. */
function withoutMisreads(stretches: Stretch[], seen: Stretch, samples: Sample[]): Stretch[] {
  if (seen.kind !== 'running' || !isConfirmed(seen)) return stretches;
  return stretches.filter((lone, index) => {
    if (lengthOf(lone) > 0 || distanceTo(seen, lone.start) > 2 * NEARBY) return true;
    const sample = samples.find(({ time }) => time === lone.start);
    const previous = stretches[index - 1];
    const resumes = previous?.kind === 'running' && Math.abs(previous.offset - seen.offset) < 1;
    const clock = clockAt(seen, lone.start);
    return !sample || supports(sample, clock) || !(resumes || isOneDigitFrom(sample, clock));
  });
}

/**
 * A different time in the middle of a stored stretch means that the video has shifted, as when adverts
 * are stitched in. All that was stored about that game is then suspect.
 */
function withoutOutdated(stretches: Stretch[], seen: Stretch): Stretch[] {
  const time = seen.end;
  const isContradicted = (old: Stretch) =>
    hasClock(old) &&
    time > old.start + 2 &&
    time < old.end - 2 &&
    Math.abs(clockAt(old, time) - clockAt(seen, time)) > 2.5;
  if (!hasClock(seen) || !stretches.some(isContradicted)) return stretches;
  const placed = placeInGames(stretches);
  const { game } = placed.find(isContradicted)!;
  const outdated = placed.filter((stretch) => stretch.game === game);
  return stretches.filter(({ start, end }) => end < outdated[0]!.start || start > outdated.at(-1)!.end);
}
