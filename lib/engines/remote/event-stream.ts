import { EventSourceParserStream } from 'eventsource-parser/stream';
import * as z from 'zod/mini';
import { EngineError } from '../engine-error';
import { failureInStream } from './failures';
import type { Connection } from './providers';

const wholeReply = z.union([
  z.object({ error: z.union([z.string(), z.looseObject({})]) }),
  z.object({
    choices: z.array(z.object({ message: z.looseObject({}), finish_reason: z.nullish(z.string()) })),
  }),
]);

const eventOf = (data: string): string => `data: ${data.replaceAll('\n', '\ndata: ')}\n\n`;
const STOP = JSON.stringify({ choices: [{ index: 0, delta: {}, finish_reason: 'stop' }] });

/** Some servers end with `[DONE]` alone. The SDK drops that, and could not then tell their end from a break. */
function withFinishReason(body: NonNullable<Response['body']>): ReadableStream<Uint8Array> {
  let hasReason = false;
  const events = body
    .pipeThrough(new TextDecoderStream())
    // The last event may lack the blank line that ends it.
    .pipeThrough(new TransformStream<string, string>({ flush: (output) => output.enqueue('\n\n') }))
    .pipeThrough(new EventSourceParserStream());
  const completer = new TransformStream<{ data: string }, string>({
    transform({ data }, output) {
      hasReason ||= /"finish_reason":\s*"[^"]/.test(data);
      if (data.trim() !== '[DONE]') return output.enqueue(eventOf(data));
      if (!hasReason) output.enqueue(eventOf(STOP));
      output.terminate();
    },
  });
  return events.pipeThrough(completer).pipeThrough(new TextEncoderStream());
}

/** A reply as the SDK expects it. Some compatible servers ignore `stream`, and their answer becomes one event. */
export async function asEventStream(response: Response, connection: Connection): Promise<Response> {
  if (!/application\/json|text\/html/i.test(response.headers.get('content-type') ?? ''))
    return new Response(response.body && withFinishReason(response.body));
  const reply = wholeReply.safeParse(await response.json().catch(() => null)).data;
  if (!reply) throw new EngineError('notAnApi');
  if ('error' in reply) throw failureInStream(reply.error, connection);
  const choices = reply.choices.map(({ message, finish_reason }) => ({
    delta: message,
    finish_reason: finish_reason ?? 'stop',
  }));
  return new Response(eventOf(JSON.stringify({ choices })));
}
