import type { Ending } from '../answer-buffer';
import type { Question } from './messages';
import type { Build } from './models';

export interface Loading {
  /** Every file is stored, so nothing needs the network. */
  complete: boolean;
  /** Fetches a file into a cache. False if the server has no such file. */
  download(cache: Cache, url: string): Promise<boolean>;
  /** How much of the stored model has been read, from 0 to 1. */
  onProgress(progress: number): void;
}

/** Gives each token's text to `onToken`, and ends early once that returns false. */
export type Generate = (question: Question, onToken: (text: string) => boolean) => Promise<Ending>;

/** What WebLLM and Transformers.js each provide to their worker. */
export type Runtime = (build: Build, loading: Loading) => Promise<Generate>;
