import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text as readText } from 'node:stream/consumers';
import { setImmediate as nextTurn } from 'node:timers/promises';
import {
  errorReply,
  modelList,
  reasoningChunk,
  streams,
  type Dialect,
  type RawReply,
  type StandInModel,
} from './provider-formats';

export const SEEING_MODEL = 'stand-in-vision';
/** Answers 400 to any image. */
export const TEXT_MODEL = 'stand-in-text';
export const STAND_IN_KEY = 'sk-stand-in-0123456789abcdef';
export const DEFAULT_REPLY = 'That play changes the map. Watch the next objective.';

export interface ProviderScript {
  /** A string streams word by word; an array gives the exact chunks. */
  reply?: string | string[];
  /** Awaited before each chunk: a delay makes a slow stream, and a pending promise holds it. */
  beforeChunk?: (index: number) => unknown;
  /** The last five strike after the reply's first `faultAfter` chunks. */
  // prettier-ignore
  fault?: 'badKey' | 'quotaSpent' | 'rateLimited' | 'unknownModel' | 'overloaded' | 'originRefused' | 'refusal'
    | 'stall' | 'errorInStream' | 'cutOff' | 'endsEarly' | 'outOfTokens';
  /** Two, unless given. */
  faultAfter?: number;
  /** Sent in place of a stream's usual end. */
  end?: string;
  /** It spends its whole output limit on reasoning, unless asked not to as Ollama, LM Studio or llama.cpp are. */
  thinks?: boolean;
  /** Body fields that get a 400, as `max_tokens` does from newer models. */
  rejects?: string[];
  /** The key to demand; null accepts any or none. `STAND_IN_KEY` unless given. */
  key?: string | null;
  models?: StandInModel[];
  /** Overrides the reply to any request for which it returns one. */
  raw?: (request: ProviderRequest) => RawReply | undefined;
}

export type ProviderRequest = ReturnType<typeof describeRequest>;

function describeRequest(request: IncomingMessage, rawBody: string) {
  const url = new URL(request.url!, `http://${request.headers.host}`);
  const headers: IncomingHttpHeaders = request.headers;
  const body = rawBody ? JSON.parse(rawBody) : {};
  const dialect: Dialect = url.pathname.startsWith('/v1beta/')
    ? 'gemini'
    : headers['anthropic-version']
      ? 'anthropic'
      : 'openai';
  const keyHeader = { openai: 'authorization', anthropic: 'x-api-key', gemini: 'x-goog-api-key' }[dialect];
  const parts = [body.system, body.systemInstruction, ...(body.messages ?? body.contents ?? [])]
    .flatMap((message) => message?.content ?? message?.parts ?? message ?? [])
    .map((part) => (typeof part === 'string' ? { text: part } : part));
  const image: string | undefined = parts
    .map((part) => part.image_url?.url.split(',')[1] ?? part.source?.data ?? part.inlineData?.data)
    .find(Boolean);
  return {
    method: request.method,
    url,
    headers,
    body,
    dialect,
    key: headers[keyHeader]?.toString().replace(/^Bearer /, '') ?? null,
    model: (body.model ?? /models\/(.+):/.exec(url.pathname)?.[1]) as string | undefined,
    /** The system and user text together. */
    prompt: parts.flatMap((part) => part.text ?? []).join('\n'),
    /** The bytes of the frame. */
    image: image ? Buffer.from(image, 'base64') : null,
    /** The client hung up before the reply's end. */
    abandoned: false,
  };
}

/** A made-up provider that speaks OpenAI's, Anthropic's and Gemini's formats, told apart by the request. */
export function createProviderStandIn(initial: ProviderScript = {}) {
  let script = initial;
  const requests: ProviderRequest[] = [];

  async function handler(incoming: IncomingMessage, response: ServerResponse) {
    const request = describeRequest(incoming, await readText(incoming));
    requests.push(request);
    response.on('close', () => (request.abandoned = !response.writableEnded));
    const reply = script.raw?.(request) ?? wholeReplyTo(request, script);
    if (!reply) return streamReply(request, script, response);
    response.writeHead(reply.status, { 'content-type': 'application/json', ...reply.headers });
    response.end(typeof reply.body === 'string' ? reply.body : JSON.stringify(reply.body));
  }

  return {
    handler,
    requests,
    /** The requests for an answer, without those for the list of models. */
    generations: () => requests.filter(({ method }) => method === 'POST'),
    /** Replaces the script, and forgets the requests so far. */
    script(next: ProviderScript = {}) {
      script = next;
      requests.length = 0;
    },
  };
}

function wholeReplyTo(request: ProviderRequest, script: ProviderScript): RawReply | null {
  const { dialect, url, body, method } = request;
  const { fault, key = STAND_IN_KEY, rejects = [] } = script;
  const {
    models = [
      { id: TEXT_MODEL, sees: false },
      { id: SEEING_MODEL, sees: true },
    ],
  } = script;
  const route =
    method === 'GET'
      ? /^(\/api)?\/v1(beta)?\/models$|^\/api\/tags$/
      : /^(\/api)?\/v1\/(chat\/completions|messages)$|:streamGenerateContent$/;
  if (!route.test(url.pathname)) return { status: 404, body: '404 page not found' };
  // A GET carries no Origin, so Ollama lists its models even to an extension that it refuses.
  if (fault === 'originRefused' && method === 'POST') return { status: 403, body: '' };
  if (dialect === 'anthropic' && !request.headers['anthropic-dangerous-direct-browser-access']) {
    return errorReply(dialect, 'badKey', 'CORS requests must set the direct browser access header');
  }
  if (fault === 'badKey' || (key !== null && request.key !== key)) {
    return errorReply(dialect, 'badKey', `Incorrect API key provided: ${request.key}.`);
  }
  if (method === 'GET') return { status: 200, body: modelList(dialect, url, models) };

  const model = models.find(({ id }) => id === request.model);
  if (!model || fault === 'unknownModel')
    return errorReply(dialect, 'unknownModel', `No model ${request.model}`);
  if (fault === 'quotaSpent' || fault === 'rateLimited' || fault === 'overloaded') {
    return errorReply(dialect, fault, 'Please try again later.');
  }
  const rejected = rejects.find((field) => field in body);
  if (rejected) return errorReply(dialect, 'badRequest', `Unsupported parameter: '${rejected}'.`);
  if (!request.image || model.sees) return null;
  return errorReply(
    dialect,
    'badRequest',
    'Invalid content type. image_url is only supported by certain models.',
  );
}

async function streamReply(
  { dialect, body }: ProviderRequest,
  script: ProviderScript,
  response: ServerResponse,
) {
  const { reply = DEFAULT_REPLY, fault, faultAfter = 2, beforeChunk } = script;
  const format = streams[dialect];
  const chunks = typeof reply === 'string' ? reply.split(/(?= )/) : reply;
  // Each event is cut in two, as a network may do.
  async function send(events: string) {
    const bytes = Buffer.from(events);
    for (const half of [bytes.subarray(0, bytes.length >> 1), bytes.subarray(bytes.length >> 1)]) {
      await new Promise((resolve) => response.write(half, resolve));
      await nextTurn();
    }
  }
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  await send(format.start);
  if (fault === 'refusal') return void response.end(format.refusal);
  const mayThink = body.reasoning_effort !== 'none' && body.chat_template_kwargs?.enable_thinking !== false;
  if (script.thinks && mayThink) return void response.end(reasoningChunk('Let me see.') + format.outOfTokens);
  for (const [index, chunk] of (fault ? chunks.slice(0, faultAfter) : chunks).entries()) {
    await beforeChunk?.(index);
    if (response.destroyed) return;
    await send(format.text(chunk));
  }
  if (fault === 'cutOff') response.destroy();
  else if (fault === 'endsEarly') response.end();
  else if (fault === 'outOfTokens') response.end(format.outOfTokens);
  else if (fault === 'errorInStream') response.end(format.error);
  else if (fault !== 'stall') response.end(script.end ?? format.end);
}

/** The stand-in on a plain HTTP port, as a server on the viewer's own computer would be. */
export async function startProviderStandIn(script?: ProviderScript) {
  const standIn = createProviderStandIn(script);
  const server = createServer(standIn.handler);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  async function close() {
    const closed = once(server.close(), 'close');
    server.closeAllConnections();
    await closed;
  }
  return { ...standIn, origin, close };
}
