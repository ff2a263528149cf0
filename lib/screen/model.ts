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

/** tools/readers writes the models. They ship with this code, so they are not validated when read. */
export interface ClockNetworks {
  finder: StoredLayer[];
  reader: StoredLayer[];
  temperature: number;
  /** The finder's least chance of a clock. */
  minFound: number;
  /** What a reading needs, in frames of at least `sharpHeight` and in smaller ones. */
  accept: { sharp: Thresholds; blurred: Thresholds };
  sharpHeight: number;
}

export interface ClockModel extends ClockNetworks {
  /** The same networks, trained further on wide and heavy faces. */
  second: ClockNetworks;
}

export interface ScoreboardModel {
  finder: StoredLayer[];
  reader: StoredLayer[];
  /** The characters that the reader tells apart. The first stands for none. */
  alphabet: string;
}

/** Where the model lies within `public/`, and so within the built extension. */
export const CLOCK_MODEL_PATH = 'clock/model.json';
