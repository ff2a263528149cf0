import type { EngineError } from '../engine-error';
import type { ProviderId } from './providers';

/** The parts of a request that some servers reject, and that it can do without. */
export interface RequestShape {
  frame: string | null;
  /** The names for the output limit that are still to be tried. The first, if any, is sent. */
  limitFields: ('max_tokens' | 'max_completion_tokens')[];
  /** Fields of the body that turn thinking off. */
  thinkingOff: object | null;
}

const LIMIT_FIELDS: Partial<Record<ProviderId, RequestShape['limitFields']>> = {
  openai: ['max_completion_tokens'],
  // These two have one name for it, which the SDK knows.
  anthropic: [],
  gemini: [],
};

/** These think whenever a model can, which on a viewer's computer takes minutes or the whole output limit. */
const THINKING_OFF: Partial<Record<ProviderId, object>> = {
  ollama: { reasoning_effort: 'none' },
  lmstudio: { reasoning_effort: 'none' },
  llamacpp: { chat_template_kwargs: { enable_thinking: false } },
};

const ABOUT_THE_LIMIT = /max_(completion_)?tokens/;
const ABOUT_PICTURES = /image|vision|multimodal/i;
const ABOUT_SIZE = /too (large|long|big)|exceed|context/i;
const UNSUPPORTED =
  /(not|n't|only) (\w+ )?(support|enabled|accept)|unsupported (input|content|modality)|no endpoints|unknown variant|not a (multimodal|vision)|missing data required/i;
const ABOUT_THIS_PICTURE = /format|size|dimension|resolution|decod|corrupt|too (large|small|big)/i;

export function fullShape(provider: ProviderId, frame: string | null): RequestShape {
  return {
    frame,
    limitFields: LIMIT_FIELDS[provider] ?? ['max_tokens', 'max_completion_tokens'],
    thinkingOff: THINKING_OFF[provider] ?? null,
  };
}

/** What to try after a rejection, or null if nothing is left to change. */
export function simplerShape(shape: RequestShape, { detail = '' }: EngineError): RequestShape | null {
  if (ABOUT_THE_LIMIT.test(detail) && shape.limitFields.length > 0)
    return { ...shape, limitFields: shape.limitFields.slice(1) };
  const blamesFrame = shape.frame && (ABOUT_PICTURES.test(detail) || ABOUT_SIZE.test(detail));
  if (shape.thinkingOff && !blamesFrame) return { ...shape, thinkingOff: null };
  // Servers word a refusal of pictures in too many ways to rule it out.
  return shape.frame ? { ...shape, frame: null } : null;
}

/** Whether a rejection says that the model takes no pictures at all. Any other may not happen again. */
export function saysTextOnly({ detail = '' }: EngineError): boolean {
  return ABOUT_PICTURES.test(detail) && UNSUPPORTED.test(detail) && !ABOUT_THIS_PICTURE.test(detail);
}
