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

/** Some OpenAI-compatible servers ignore `stream` and answer in one piece; that becomes a stream of one event. */
export async function asEventStream(response: Response, connection: Connection): Promise<Response> {
  if (!/application\/json|text\/html/i.test(response.headers.get('content-type') ?? '')) return response;
  const reply = wholeReply.safeParse(await response.json().catch(() => null)).data;
  if (!reply) throw new EngineError('notAnApi');
  if ('error' in reply) throw failureInStream(reply.error, connection);
  const choices = reply.choices.map(({ message, finish_reason }) => ({
    delta: message,
    finish_reason: finish_reason ?? 'stop',
  }));
  return new Response(`data: ${JSON.stringify({ choices })}\n\n`);
}
