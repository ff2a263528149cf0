import type { Grounds } from './grounds';
import type { Engine, EngineUpdate } from '../engines/engine';
import type { Statement } from '../story/statement';
import { judge, type Verdict } from './guard/judge';
import { grammarOf, hasTwins, promptOf, type PromptOptions } from './prompt';
import { asksForSpoiler } from './question';
import { ReplyReader, type ReplyPart } from './reply';

export type TakeUpdate =
  | Exclude<EngineUpdate, { kind: 'text' }>
  | Verdict
  /** The statements that a model picked as the answer to a question. */
  | { kind: 'facts'; statements: Statement[] }
  /** The question was about the result or the future. Nothing follows. */
  | { kind: 'no-spoilers' };

export interface TakeRequest extends PromptOptions {
  grounds: Grounds;
  frame: string | null;
  signal: AbortSignal;
}

/** A model that rambles is cut off, which also ends its bill. */
const MOST = { shown: 3, written: 6, picks: 4 };

/** An opening that leans on the sentence before it. */
const SEQUEL = /^(?:This|That|These|It|He|She|They|Their|So|As a result|With th(?:is|at))\b/;

/** Has a model write its take on a moment, and passes on each sentence only once it is whole and has passed the guard. */
export async function* writeTake(engine: Engine, request: TakeRequest): AsyncGenerator<TakeUpdate> {
  const { grounds, frame, language } = request;
  const question = request.question?.trim();
  if (request.signal.aborted) return;
  if (question && asksForSpoiler(question)) return yield { kind: 'no-spoilers' };

  const enough = new AbortController();
  const signal = AbortSignal.any([request.signal, enough.signal]);
  const reader = new ReplyReader(hasTwins(request));
  const seen = new Set<string>();
  let [written, shown] = [0, 0];
  let [sawFrame, followsGap, hasPicked] = [false, false, false];

  function* picked(numbers: number[]): Generator<TakeUpdate> {
    const offered = grounds.offered();
    const statements = [...new Set(numbers)]
      .flatMap((number) => offered[number - 1] ?? [])
      .slice(0, MOST.picks);
    if (statements.length > 0) yield { kind: 'facts', statements };
    hasPicked = true;
  }

  function* judged(line: string): Generator<TakeUpdate> {
    if (++written >= MOST.written) enough.abort();
    if (seen.has(line)) return;
    seen.add(line);
    const verdict = judge(line, grounds, language, sawFrame);
    // Without what it refers to, it would be read as being about something else.
    const isOrphan = verdict.kind === 'sentence' && followsGap && SEQUEL.test(line);
    followsGap = isOrphan || verdict.kind === 'withheld';
    if (!followsGap && ++shown >= MOST.shown) enough.abort();
    yield isOrphan ? { kind: 'withheld', fault: 'shape' } : verdict;
  }

  function* release(parts: ReplyPart[]): Generator<TakeUpdate> {
    for (const part of parts) {
      if (signal.aborted) return;
      if (part.kind === 'line') yield* judged(part.text);
      else if (question && part.kind === 'picks' && !hasPicked) yield* picked(part.numbers);
      else if (question && part.kind === 'spoiler') {
        enough.abort();
        yield { kind: 'no-spoilers' };
      }
    }
  }

  const engineRequest = { prompt: promptOf(grounds, request), grammar: grammarOf(request), frame, signal };
  for await (const update of engine.write(engineRequest)) {
    if (update.kind === 'frame') sawFrame = update.seen;
    if (update.kind === 'text') yield* release(reader.push(update.text));
    else yield update;
  }
  yield* release(reader.end());
}
