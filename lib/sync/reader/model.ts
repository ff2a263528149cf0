import * as z from 'zod/mini';

const pair = z.tuple([z.number(), z.number()]);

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
  minPresence: z.number(),
  /** The confidence that a reading needs, in frames of at least `sharpHeight` and in smaller ones. */
  accept: z.object({ sharp: z.number(), blurred: z.number() }),
  sharpHeight: z.number(),
});

export type StoredLayer = z.infer<typeof layerSchema>;

/** Where the model lies within `public/`, and so within the built extension. */
export const CLOCK_MODEL_PATH = 'clock/model.json';
