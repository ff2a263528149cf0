import { DIGIT_SECONDS, DIGIT_VALUES, digitsOf, guessesOf, MAX_CLOCK } from '../screen/reading';
import { closestSecond, showsClock, type Sample } from './sample';
import type { Stretch } from './sync-map';

/** Clock seconds per video second, each with what it costs to believe. Some uploads run a little fast. */
const PACES = [
  { kind: 'running', rate: 1, cost: 0 },
  { kind: 'running', rate: 1.06, cost: 0.5 },
  { kind: 'frozen', rate: 0, cost: 1.5 },
  { kind: 'countdown', rate: -1, cost: 1.5 },
] as const;
const PHASES = [0.1, 0.3, 0.5, 0.7, 0.9];
const WINDOW = 10;
const MAX_GAP = 4;
/** How far from its due time a tick may appear. */
const JITTER = 0.12;
/** A frame agrees with a time that it rates at least this likely beside its own best guess. */
const AGREEMENT = 0.02;
/** A digit that stays on screen is misread the same way frame after frame, so repeats count for less. */
const ERROR_CORRELATION = 0.45;
const CERTAINTY = 0.98;

/** A guess at the clock over time: its value at the newest sample, and its pace. */
interface Line {
  time: number;
  clock: number;
  pace: (typeof PACES)[number];
}

interface Fit {
  line: Line;
  /** The agreeing samples, newest first. */
  run: Sample[];
  score: number;
}

const valueAt = (line: Line, time: number) => line.clock + line.pace.rate * (time - line.time);

/** What the latest samples say together, if they leave no doubt. The last one must show a clock. */
export function settle(samples: Sample[]): Stretch | null {
  const newest = samples.at(-1)!;
  const recent = samples
    .filter((sample) => showsClock(sample) && newest.time - sample.time <= WINDOW)
    .reverse();
  const fits = guessesOf(newest.reading.digits, 8)
    .filter(({ chance }) => chance >= AGREEMENT * newest.best.chance)
    .flatMap(({ seconds }) =>
      PACES.flatMap((pace) =>
        (pace.rate === 0 ? [0.5] : PHASES).map((phase) =>
          fit({ time: newest.time, clock: seconds + phase, pace }, recent),
        ),
      ),
    );
  const best = fits.reduce((a, b) => (b.score > a.score ? b : a));
  if (!isLongEnough(best) || certaintyOf(best) < CERTAINTY) return null;

  const start = best.run.at(-1)!.time;
  const { pace } = best.line;
  const ties = fits.filter(({ line, score }) => line.pace === pace && score > best.score - 0.01);
  const close = ties.map(({ line }) => line.clock).filter((clock) => Math.abs(clock - best.line.clock) < 1);
  const line = { ...best.line, clock: close.reduce((sum, clock) => sum + clock) / close.length };
  const anchor = pace.kind === 'running' ? (start + newest.time) / 2 : start;
  return { kind: pace.kind, start, end: newest.time, offset: valueAt(line, anchor) - anchor };
}

/** Follows a line back in time. One stray frame is a misread; two in a row are a cut. */
function fit(line: Line, newestFirst: Sample[]): Fit {
  const run: Sample[] = [];
  let score = -line.pace.cost;
  let strays = 0;
  for (const sample of newestFirst) {
    if ((run.at(-1) ?? line).time - sample.time > MAX_GAP) break;
    const odds = closestSecond(sample, valueAt(line, sample.time), JITTER).chance / sample.best.chance;
    if (odds < AGREEMENT) {
      if (++strays === 2) break;
      continue;
    }
    run.push(sample);
    score += Math.log(odds / AGREEMENT) - 2 * strays;
    strays = 0;
  }
  return { line, run, score };
}

function isLongEnough({ line, run }: Fit): boolean {
  if (run.length < 2) return false;
  const span = line.time - run.at(-1)!.time;
  const hasSure = run.some((sample) => sample.clock === 'sure');
  const isLong = run.length >= 3 && span >= 1.9;
  if (line.pace.kind === 'running') return hasSure || isLong;
  // One misread frame must not stop the clock, so the frames before the newest have to show it too.
  const heldBefore = run[1]!.time - run.at(-1)!.time >= 1.3;
  // Any text that looks like a clock stands still, so a frozen clock needs a clear frame.
  return isLong && heldBefore && (hasSure || line.pace.kind === 'countdown');
}

/** The chance of the line against every rival that differs from it in one digit. */
function certaintyOf({ line, run }: Fit): number {
  const shown = run.map((sample) => closestSecond(sample, valueAt(line, sample.time), JITTER).seconds);
  const own = evidenceFor(shown, run);
  const shifts = digitsOf(shown[0]!).flatMap((digit, place) =>
    Array.from({ length: DIGIT_VALUES[place]! }, (_, other) => (other - digit) * DIGIT_SECONDS[place]!),
  );
  const rivals = shifts
    .filter((shift) => Math.abs(shift) > 1)
    .map((shift) => shown.map((seconds) => seconds + shift))
    .filter((times) => times.every((seconds) => seconds >= 0 && seconds <= MAX_CLOCK));
  return 1 / rivals.reduce((odds, times) => odds + Math.exp(evidenceFor(times, run) - own), 1);
}

/** The log likelihood that the samples show these times. */
function evidenceFor(times: number[], run: Sample[]): number {
  const digits = times.map(digitsOf);
  let evidence = 0;
  for (const place of DIGIT_SECONDS.keys()) {
    let [sum, repeats] = [0, 0];
    run.forEach(({ reading }, index) => {
      const digit = digits[index]![place]!;
      sum += Math.log(reading.digits[place]![digit]! + 1e-6);
      repeats++;
      if (digits[index + 1]?.[place] === digit) return;
      evidence += sum / (1 + ERROR_CORRELATION * (repeats - 1));
      [sum, repeats] = [0, 0];
    });
  }
  return evidence;
}
