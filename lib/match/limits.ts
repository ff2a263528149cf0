import { InputError } from './game';

/** The most that one game's files may hold. Real games reach about 95 frames, 3,000 events and 70,000 values. */
export const LIMITS = {
  frames: 300,
  events: 20_000,
  'kills, structures and monsters': 1000,
  'JSON values': 1_000_000,
};

export const limitOn = (what: keyof typeof LIMITS): string => `${LIMITS[what].toLocaleString('en')} ${what}`;

export function checkLimit(what: keyof typeof LIMITS, count: number): void {
  if (count > LIMITS[what])
    throw new InputError(`The timeline is over the limit of ${limitOn(what)}.`, { fault: 'tooLarge' });
}
