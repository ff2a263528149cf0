import * as z from 'zod/mini';

export const MAX_STRETCHES = 300;
export const MAX_CORRECTIONS = 30;

const stretchSchema = z.object({
  /** What the on-screen clock did. */
  kind: z.enum(['running', 'frozen', 'countdown', 'hidden']),
  /** Video times of the first and last frames seen. */
  start: z.number(),
  end: z.number(),
  /** Game seconds minus video seconds at `start`. Meaningless for a countdown or a hidden clock. */
  offset: z.number(),
});

const correctionSchema = z.object({ videoTime: z.number(), gameSeconds: z.number() });

/** What has been seen of one video. Games and replays are worked out from it, never stored. */
export const syncMapSchema = z.object({
  /** In video order, without overlap. */
  stretches: z.array(stretchSchema).check(z.maxLength(MAX_STRETCHES)),
  /** Oldest first. */
  corrections: z.array(correctionSchema).check(z.maxLength(MAX_CORRECTIONS)),
});

export type Stretch = z.infer<typeof stretchSchema>;
export type Correction = z.infer<typeof correctionSchema>;
export type SyncMap = z.infer<typeof syncMapSchema>;

export const emptySyncMap = (): SyncMap => ({ stretches: [], corrections: [] });
