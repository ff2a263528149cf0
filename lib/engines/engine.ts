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
  | { kind: 'text'; text: string };

/** Anything that writes commentary: the narrator, a local model or a remote one. */
export interface Engine<Request extends EngineRequest = EngineRequest> {
  /** Ends quietly when the signal aborts. Throws `EngineError` for every other failure. */
  write(request: Request): AsyncIterable<EngineUpdate>;
}
