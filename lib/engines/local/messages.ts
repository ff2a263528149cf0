import type { Ending } from '../answer-buffer';
import type { Prompt } from '../engine';
import type { FailureCode } from '../engine-error';
import type { Build } from './models';

export interface Question {
  prompt: Prompt;
  frame: string | null;
  grammar?: string;
}

export type ToWorker =
  /** The first message, and the only one of its kind. */
  { type: 'load'; build: Build } | ({ type: 'write'; id: number } & Question) | { type: 'stop'; id: number };

/** Loading belongs to no request: it goes on when the one that began it is stopped. */
export type ModelStatus =
  | { type: 'downloading' | 'loading'; progress: number }
  | { type: 'ready' }
  /** In these two, there is no worker any more. */
  | { type: 'unloaded' }
  | { type: 'failed'; code: FailureCode; detail?: string };

export type AnswerMessage =
  /** The model is reading this request's prompt. */
  | { type: 'started'; id: number }
  /** One for each token, though a word's text may wait for its last. */
  | { type: 'text'; id: number; text: string }
  | { type: 'done'; id: number; ending: Ending };

export type FromWorker = ModelStatus | AnswerMessage;
