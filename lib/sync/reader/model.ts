import * as z from 'zod/mini';

const pair = z.tuple([z.number(), z.number()]);

/** The reader's least chance that its box holds a clock, and that its digits are right. */
const thresholds = z.object({ presence: z.number(), digits: z.number() });

const layerSchema = z.object({
  /** Rows, then columns. */
  kernel: pair,
  padding: pair,
  stride: z.number(),
  /** One of each for every output channel. */
  scales: z.array(z.number()),
  biases: z.array(z.number()),
  /** Base64 of signed bytes, ordered by output channel, row, column and input channel. */
  weights: z.string(),
});

/** The file that tools/train_clock.py writes. */
export const modelSchema = z.object({
  finder: z.array(layerSchema),
  reader: z.array(layerSchema),
  temperature: z.number(),
  /** The finder's least chance of a clock. */
  minFound: z.number(),
  /** What a reading needs, in frames of at least `sharpHeight` and in smaller ones. */
  accept: z.object({ sharp: thresholds, blurred: thresholds }),
  sharpHeight: z.number(),
});

export type StoredLayer = z.infer<typeof layerSchema>;

/** Where the model lies within `public/`, and so within the built extension. */
export const CLOCK_MODEL_PATH = 'clock/model.json';
