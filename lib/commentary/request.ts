import type { Brief } from '../analysis/brief';
import type { EngineRequest } from '../engines/engine';
import type { Level } from '../wording/narrate';

/** A prompt, with the brief that it was made from. */
export interface CommentaryRequest extends EngineRequest {
  brief: Brief;
  level: Level;
}
