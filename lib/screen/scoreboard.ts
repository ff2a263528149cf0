/** One side of the top bar. Whatever is not read for sure is null. */
export interface SideReading {
  tag: string | null;
  kills: number | null;
  /** A whole number: 48.1k is 48100. */
  gold: number | null;
  towers: number | null;
}

/** What one frame says about the score. Blue is the left side. Plain data, so it can leave a worker. */
export type ScoreboardReading = Record<'blue' | 'red', SideReading>;
