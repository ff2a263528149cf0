/** The reader's least chance that its box holds a clock, and that its digits are right. */
interface Thresholds {
  presence: number;
  digits: number;
}

export interface StoredLayer {
  /** Rows, then columns. */
  kernel: [number, number];
  padding: [number, number];
  stride: number;
  /** One of each for every output channel. */
  scales: number[];
  biases: number[];
  /** Base64 of signed bytes, ordered by output channel, row, column and input channel. */
  weights: string;
}

/** The file that tools/train_clock.py writes. It ships with this code, so it is not validated when read. */
export interface ClockModel {
  finder: StoredLayer[];
  reader: StoredLayer[];
  temperature: number;
  /** The finder's least chance of a clock. */
  minFound: number;
  /** What a reading needs, in frames of at least `sharpHeight` and in smaller ones. */
  accept: { sharp: Thresholds; blurred: Thresholds };
  sharpHeight: number;
}

/** Where the model lies within `public/`, and so within the built extension. */
export const CLOCK_MODEL_PATH = 'clock/model.json';
