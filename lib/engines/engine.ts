export interface Prompt {
  system: string;
  user: string;
}

export interface EngineRequest {
  prompt: Prompt;
  /** A JPEG data URL. Engines that cannot see leave it out. */
  frame: string | null;
  /** What the reply must look like, in GBNF. Engines that cannot hold a model to it leave it out. */
  grammar?: string;
  signal: AbortSignal;
}

export type EngineUpdate =
  /** A local model is downloading or loading. `progress` runs from 0 to 1. */
  | { kind: 'loading'; progress: number }
  /** Sent once, before any text, when the request had a frame. */
  | { kind: 'frame'; seen: boolean }
  /** Whole sentences or lines. One that the model's limit of tokens cuts off is never sent. */
  | { kind: 'text'; text: string };

/** A model, on this device or at a provider. */
export interface Engine {
  /** Ends quietly when the signal aborts. Throws `EngineError` for every other failure. */
  write(request: EngineRequest): AsyncIterable<EngineUpdate>;
}
