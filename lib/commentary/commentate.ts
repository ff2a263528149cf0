import type { Brief } from '../analysis/brief';
import type { Engine, EngineUpdate } from '../engines/engine';
import type { CommentaryRequest } from './request';
import { checkSentence, type Fault } from './check/check-sentence';
import { withoutPackaging } from './packaging';
import { promptOf, type PromptOptions } from './prompt';
import { takeSentences } from './sentences';

export type CommentaryUpdate =
  | Exclude<EngineUpdate, { kind: 'text' }>
  | { kind: 'sentence'; text: string }
  /** The text is dropped here, so that nothing later can show it by mistake. */
  | { kind: 'withheld'; fault: Fault };

export interface Commission extends PromptOptions {
  brief: Brief;
  frame: string | null;
  signal: AbortSignal;
}

/** A model that rambles is cut off, which also ends its bill. */
const MOST_SENTENCES = 6;

/** An opening that leans on the sentence before it. */
const SEQUEL = /^(?:This|That|These|It|He|She|His|Her|They|Their|As a result|With th(?:is|at))\b/;

/** Has an engine comment on a moment, and passes on each sentence only once it is whole and checked. */
export async function* commentate(
  engine: Engine<CommentaryRequest>,
  commission: Commission,
): AsyncGenerator<CommentaryUpdate> {
  const { brief, frame, level, language } = commission;
  const enough = new AbortController();
  const signal = AbortSignal.any([commission.signal, enough.signal]);
  const seen = new Set<string>();
  let written = 0;
  let pending = '';
  let followsGap = false;

  function* release(isFinal: boolean): Generator<CommentaryUpdate> {
    const { sentences, rest } = takeSentences(pending, language, isFinal);
    pending = rest;
    for (const text of withoutPackaging(sentences, commission)) {
      if (signal.aborted) return;
      if (++written >= MOST_SENTENCES) enough.abort();
      if (seen.has(text)) continue;
      seen.add(text);
      const fault = checkSentence(text, brief, language);
      // Without what it refers to, it would be read as being about something else.
      if (!fault && followsGap && SEQUEL.test(text)) continue;
      followsGap = fault !== null;
      yield fault ? { kind: 'withheld', fault } : { kind: 'sentence', text };
    }
  }

  for await (const update of engine.write({
    prompt: promptOf(brief, commission),
    brief,
    level,
    frame,
    signal,
  })) {
    if (update.kind === 'text') {
      pending += update.text;
      yield* release(false);
    } else yield update;
  }
  yield* release(true);
}
