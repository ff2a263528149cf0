import type { Brief } from '../../analysis/brief';
import { narrate, narrationText, type Level } from './narrate';
import type { Engine, EngineRequest } from '../../engines/engine';

/** Models read the prompt. The narrator reads the brief that the prompt was made from. */
export interface CommentaryRequest extends EngineRequest {
  brief: Brief;
  level: Level;
}

export const narratorEngine: Engine<CommentaryRequest> = {
  async *write({ brief, level, frame }) {
    if (frame) yield { kind: 'frame', seen: false };
    yield { kind: 'text', text: narrationText(narrate(brief, level)) };
  },
};
