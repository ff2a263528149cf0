import type { Prompt } from '../engine';
import type { FailureCode } from '../engine-error';

export interface WriteMessage {
  type: 'write';
  id: number;
  /** The same in every request to one worker. */
  buildId: string;
  thinks: boolean;
  prompt: Prompt;
  frame: string | null;
}

export type ToWorker = WriteMessage | { type: 'stop'; id: number };

export type FromWorker =
  /** Loading belongs to no request: it goes on when the one that began it is stopped. */
  | { type: 'loading'; progress: number }
  /** The model is loaded and is reading this request's prompt. */
  | { type: 'started'; id: number }
  | { type: 'text'; id: number; text: string }
  | { type: 'done'; id: number }
  /** The worker is of no further use. */
  | { type: 'failed'; code: FailureCode; detail: string };
