export interface GameTime {
  /** Whole seconds, as the clock shows them. */
  gameSeconds: number;
  /** Which game of the video, counted from 1 over the games seen so far. */
  game: number;
  source: 'read' | 'estimated' | 'typed';
  /** False while a few more frames could change the answer. */
  settled: boolean;
  /** The typed clock that this time was counted on from, when that is too far off to rule out a pause or a cut. */
  countedFrom?: number;
}

export type UnknownCause =
  /** No frame at this time has been observed. */
  | 'unseen'
  /** No clock on screen, and nothing known nearby: a draft, a replay, a break or an unusual layout. */
  | 'no-clock'
  /** A higher video quality should help. */
  | 'low-quality'
  /** A clock that cannot be made out at a good quality, as in a cross-fade. */
  | 'unclear';

/** What a moment of the video is. */
export type Location =
  | (GameTime & { kind: 'live'; paused: boolean })
  /** With `clockShown`, the time is the one being replayed; otherwise the last live time. */
  | (GameTime & { kind: 'replay'; clockShown: boolean })
  /** No clock for longer than a replay: a pause, or the game is over. The time is the last live one. */
  | (GameTime & { kind: 'break' })
  | { kind: 'before-game'; game: number }
  | { kind: 'unknown'; cause: UnknownCause };
