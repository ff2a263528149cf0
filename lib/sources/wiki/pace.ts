import * as z from 'zod/mini';

/** Anonymous Cargo allows five queries a minute. The extra seconds cover time in transit. */
const WINDOW = 65_000;
export const MOST_IN_WINDOW = { cargo: 5, pages: 30 };
const BACK_OFF = { first: 60_000, longest: 30 * 60_000 };
const LONGEST_RETRY_AFTER = 24 * 3_600_000;

/** Cargo has a limiter of its own, so pages can still be had while it refuses. */
export type Lane = keyof typeof MOST_IN_WINDOW;

const refusalSchema = z.enum(['busy', 'blocked']);

/** Who turned us away: the wiki's limiter, or Cloudflare. */
export type Refusal = z.infer<typeof refusalSchema>;

const paceSchema = z.object({
  version: z.literal(1),
  sent: z.array(z.number()),
  refusals: z.int(),
  refusedAt: z.number(),
  wait: z.number(),
  refusal: z.optional(refusalSchema),
});

/** What one lane has lately sent, and how it was answered. */
export type Pace = z.infer<typeof paceSchema>;

export const openPace = (stored: unknown): Pace =>
  z.safeParse(paceSchema, stored).data ?? { version: 1, sent: [], refusals: 0, refusedAt: 0, wait: 0 };

/** Times in the future are dropped, so that a clock set back cannot block look-ups for days. */
const recent = ({ sent }: Pace, now: number): number[] =>
  sent.filter((time) => time <= now && now - time < WINDOW);

const refusalEnds = ({ refusedAt, wait }: Pace, now: number): number =>
  refusedAt <= now ? refusedAt + wait : 0;

/** A wait keeps the name of the refusal that began it. */
export const reasonToWait = (pace: Pace, now: number): Refusal =>
  (refusalEnds(pace, now) > now && pace.refusal) || 'busy';

/** The earliest time at which the lane may send. */
export function nextSlot(pace: Pace, lane: Lane, now: number): number {
  const oldest = recent(pace, now).at(-MOST_IN_WINDOW[lane]);
  return Math.max(now, refusalEnds(pace, now), oldest === undefined ? 0 : oldest + WINDOW);
}

export const afterSending = (pace: Pace, now: number): Pace => ({
  ...pace,
  sent: [...recent(pace, now), now],
});

export const afterAnswer = (pace: Pace): Pace => ({ ...pace, refusals: 0 });

/** The wait doubles with each refusal in a row, and is never shorter than the wiki asked for. */
export function afterRefusal(pace: Pace, refusal: Refusal, now: number, askedFor: number): Pace {
  const own = Math.min(BACK_OFF.first * 2 ** pace.refusals, BACK_OFF.longest);
  const wait = Math.max(own, Math.min(askedFor, LONGEST_RETRY_AFTER));
  return { ...pace, refusals: pace.refusals + 1, refusedAt: now, wait, refusal };
}
