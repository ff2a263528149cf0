import { APICallError, streamText, type UserContent } from 'ai';
import * as z from 'zod/mini';
import { AnswerBuffer } from '../answer-buffer';
import type { EngineRequest } from '../engine';
import { EngineError } from '../engine-error';
import { failureInStream } from './failures';
import { modelOptions } from './language-model';
import type { Connection } from './providers';
import type { RequestShape } from './request-shape';

/** How long a server may stay silent. */
export interface SilenceLimits {
  firstTokenMs: number;
  nextTokenMs: number;
}

export interface Attempt extends Pick<EngineRequest, 'prompt' | 'signal'> {
  connection: Connection;
  model: string;
  shape: RequestShape;
  patience: SilenceLimits;
}

const errorChunk = z.object({ error: z.union([z.string(), z.looseObject({})]) });
const refusalChunk = z.union([
  z.object({ promptFeedback: z.object({ blockReason: z.string() }) }),
  z.object({
    choices: z.tuple([z.object({ delta: z.object({ refusal: z.string().check(z.minLength(1)) }) })]),
  }),
]);

/** One request, as the whole sentences of its answer. A stream that breaks off throws `EngineError`. */
export async function* streamAnswer(attempt: Attempt): AsyncGenerator<string> {
  const { connection, prompt, shape, patience } = attempt;
  const content: UserContent = [{ type: 'text', text: prompt.user }];
  if (shape.frame) content.unshift({ type: 'image', image: shape.frame });
  const options = await modelOptions(connection, attempt.model, shape);

  const request = new AbortController();
  let stallTimer: ReturnType<typeof setTimeout> | undefined;
  const allow = (ms: number): void => {
    clearTimeout(stallTimer);
    stallTimer = setTimeout(() => request.abort(), ms);
  };
  const answer = new AnswerBuffer();
  try {
    allow(patience.firstTokenMs);
    const { fullStream } = streamText({
      ...options,
      system: prompt.system,
      messages: [{ role: 'user', content }],
      abortSignal: AbortSignal.any([attempt.signal, request.signal]),
      // The viewer is waiting, and the narrator stands in at once.
      maxRetries: 0,
      // The SDK drops some providers' errors and passes refusals on as text.
      includeRawChunks: true,
      // By default it logs the error, with the provider's reply in it.
      onError: () => {},
    });
    for await (const part of fullStream) {
      if (part.type === 'error') throw part.error;
      if (part.type === 'raw') checkChunk(part.rawValue, connection);
      // Keep-alive pings do not count as progress.
      if ((part.type === 'text-delta' || part.type === 'reasoning-delta') && part.text) {
        const text = part.type === 'text-delta' ? answer.push(part.text) : '';
        allow(answer.hasBegun ? patience.nextTokenMs : patience.firstTokenMs);
        if (text) yield text;
      }
      if (part.type === 'finish') {
        if (part.finishReason === 'content-filter') throw new EngineError('refusal');
        if (part.finishReason === 'error' || !part.rawFinishReason) break;
        const last = answer.end(part.finishReason === 'length' ? 'cutOff' : 'finished');
        if (last) yield last;
        return;
      }
    }
    throw new EngineError('interrupted');
  } catch (error) {
    throw request.signal.aborted ? new EngineError('stalled') : asEngineError(error, connection);
  } finally {
    clearTimeout(stallTimer);
    // Leaving the SDK's stream does not close the connection, and the provider would go on billing.
    request.abort();
  }
}

function checkChunk(chunk: unknown, connection: Connection): void {
  const error = errorChunk.safeParse(chunk).data?.error;
  if (error) throw failureInStream(error, connection);
  if (refusalChunk.safeParse(chunk).success) throw new EngineError('refusal');
}

function asEngineError(error: unknown, connection: Connection): EngineError {
  if (error instanceof EngineError) return error;
  // The SDK throws an error that is the stream's first event, in place of passing it on.
  if (APICallError.isInstance(error) && error.responseBody) {
    const event: unknown = JSON.parse(error.responseBody);
    return failureInStream(errorChunk.safeParse(event).data?.error ?? event, connection);
  }
  return new EngineError('interrupted');
}
