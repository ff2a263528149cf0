/** What one frame says about the clock. Plain data, so it can leave a worker. */
export interface ClockReading {
  /** The clock in game seconds, or null unless this frame alone is convincing. */
  seconds: number | null;
  /** The chance that the likeliest time is on screen. */
  confidence: number;
  /** The chance that any clock is on screen. */
  presence: number;
  /** For each digit of mm:ss, the chance of each of its values, given a clock. */
  digits: number[][];
  frameHeight: number;
}

export const DIGIT_SECONDS = [600, 60, 10, 1] as const;
export const DIGIT_VALUES = [10, 10, 6, 10] as const;
export const MAX_CLOCK = 5999;

export function digitsOf(seconds: number): number[] {
  return DIGIT_SECONDS.map((unit, place) => Math.floor(seconds / unit) % DIGIT_VALUES[place]!);
}

export function chanceOf(reading: ClockReading, seconds: number): number {
  if (seconds < 0 || seconds > MAX_CLOCK) return 0;
  return digitsOf(seconds).reduce((chance, digit, place) => chance * reading.digits[place]![digit]!, 1);
}

export interface Guess {
  seconds: number;
  chance: number;
}

/** The likeliest times, best first. */
export function guessesOf(digits: number[][], count: number): Guess[] {
  return digits.reduce<Guess[]>(
    (guesses, chances, place) =>
      guesses
        .flatMap((guess) =>
          chances.map((chance, digit) => ({
            seconds: guess.seconds + digit * DIGIT_SECONDS[place]!,
            chance: guess.chance * chance,
          })),
        )
        .sort((a, b) => b.chance - a.chance)
        .slice(0, count),
    [{ seconds: 0, chance: 1 }],
  );
}
