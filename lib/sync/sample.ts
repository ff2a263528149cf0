import { chanceOf, digitsOf, guessesOf, type ClockReading, type Guess } from '../screen/reading';

/** Below this height digits are about 4 px tall, and a higher video quality would help. */
export const SHARP_HEIGHT = 480;
/** Below this height the reader can miss a clock altogether, so finding none says nothing. */
export const LEGIBLE_HEIGHT = 360;
const BLURRED_CONFIDENCE = 0.97;

/** A reading at its video time. */
export interface Sample {
  time: number;
  reading: ClockReading;
  best: Guess;
  /** `sure` can stand alone, `doubtful` needs support, `illegible` tells nothing, `absent` has no clock. */
  clock: 'sure' | 'doubtful' | 'illegible' | 'absent';
}

export function sampleOf(time: number, reading: ClockReading): Sample {
  const best = guessesOf(reading.digits, 1)[0]!;
  return { time, reading, best, clock: grade(reading, best) };
}

function grade({ seconds, confidence, presence, frameHeight }: ClockReading, best: Guess): Sample['clock'] {
  if (seconds !== null && (frameHeight >= SHARP_HEIGHT || confidence >= BLURRED_CONFIDENCE)) return 'sure';
  if (presence >= 0.5 && best.chance >= 0.03) return 'doubtful';
  return presence < 0.2 && frameHeight >= LEGIBLE_HEIGHT ? 'absent' : 'illegible';
}

export const showsClock = (sample: Sample): boolean => sample.clock === 'sure' || sample.clock === 'doubtful';

/** The whole second, within `slack` of a running time, that suits the sample best. */
export function closestSecond(sample: Sample, clock: number, slack: number): Guess {
  let closest = { seconds: Math.floor(clock), chance: 0 };
  for (let seconds = Math.floor(clock - slack); seconds <= clock + slack; seconds++) {
    const chance = chanceOf(sample.reading, seconds);
    if (chance > closest.chance) closest = { seconds, chance };
  }
  return closest;
}

/** Whether the sample could well be showing this running time. */
export function supports(sample: Sample, clock: number): boolean {
  return showsClock(sample) && closestSecond(sample, clock, 0.6).chance >= 0.2 * sample.best.chance;
}

/** A misread changes one digit, where a cut or a replay nearly always changes more. */
export function isOneDigitFrom(sample: Sample, clock: number): boolean {
  const shown = digitsOf(sample.best.seconds);
  return [clock - 0.4, clock + 0.4].some(
    (near) => digitsOf(Math.floor(near)).filter((digit, place) => digit !== shown[place]).length <= 1,
  );
}
