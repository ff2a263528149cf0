import { DIGIT_VALUES, digitsOf, type ClockReading } from '../lib/screen/reading';
import type { SyncTracker } from '../lib/sync/tracker';

/** For tests: a reading whose chances are shared between the given times. */
export function readingOf(chances: [seconds: number, chance: number][], frameHeight = 720): ClockReading {
  const digits = DIGIT_VALUES.map((count, place) =>
    Array.from({ length: count }, (_, digit) =>
      chances.reduce(
        (sum, [seconds, chance]) => sum + (digitsOf(seconds)[place] === digit ? chance : 0),
        1e-5,
      ),
    ),
  );
  const [seconds, confidence] = chances[0]!;
  return { seconds: confidence >= 0.9 ? seconds : null, confidence, presence: 1, digits, frameHeight };
}

export const sure = (clock: number): ClockReading => readingOf([[Math.floor(clock), 0.999]]);

export function noClock(frameHeight = 720): ClockReading {
  const digits = DIGIT_VALUES.map((count) => Array<number>(count).fill(1 / count));
  return { seconds: null, confidence: 0, presence: 0, digits, frameHeight };
}

/** Plays from one video time up to and including another. A number stands for a sure reading. */
export function play(
  tracker: SyncTracker,
  [from, to]: [number, number],
  shown: (time: number) => number | ClockReading,
  step = 0.5,
): void {
  for (let time = from; time <= to; time += step) {
    const frame = shown(time);
    tracker.observe(time, typeof frame === 'number' ? sure(frame) : frame);
  }
}
