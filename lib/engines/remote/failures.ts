import * as z from 'zod/mini';
import { EngineError, type FailureCode } from '../engine-error';
import { providers, type Connection } from './providers';

const optionalText = z.catch(z.optional(z.string()), undefined);
const errorObject = z.object({
  message: optionalText,
  detail: optionalText,
  metadata: z.catch(z.optional(z.object({ raw: optionalText })), undefined),
});
const errorBody = z.object({ error: z.union([z.string(), errorObject]) });

export interface FailedReply {
  status: number;
  body: string;
  headers?: Headers;
}

export function failureOfReply(reply: FailedReply, connection: Connection): EngineError {
  const code = codeOf(reply, connection);
  const message = messageIn(reply.body) || (reply.status === 413 ? 'Request too large' : '');
  return new EngineError(code, {
    detail: withoutKey(message, connection.key).slice(0, 300),
    waitSeconds: code === 'rateLimited' || code === 'providerDown' ? waitIn(reply) : undefined,
  });
}

/** An error sent inside an HTTP 200. Those that name a cause keep it; the rest are a broken-off answer. */
export function failureInStream(error: unknown, connection: Connection): EngineError {
  const body = JSON.stringify({ error });
  const status = Number(/"code":"?([45]\d\d)\b/.exec(body)?.[1] ?? 500);
  const failure = failureOfReply({ status, body }, connection);
  const generic = ['rejected', 'providerDown', 'notAnApi'].includes(failure.code);
  return generic ? new EngineError('interrupted', { detail: failure.detail }) : failure;
}

function codeOf({ status, body }: FailedReply, { provider, key }: Connection): FailureCode {
  const says = (pattern: RegExp): boolean => pattern.test(body);
  // Ollama's way of refusing an extension, whatever the key.
  if (status === 403 && !body.trim() && !providers[provider].hosted) return 'originRefused';
  // Anthropic also answers 401 when an organisation forbids calls from a browser.
  if (status === 401 && says(/CORS requests/i)) return 'forbidden';
  if (status === 401 || says(/API_KEY_INVALID|invalid_api_key/)) return key ? 'badKey' : 'missingKey';
  if (status === 402 || says(/insufficient_quota|billing_error|credit balance/i)) return 'quotaSpent';
  // Gemini names a short wait even when the day's quota is gone.
  if (status === 429 && says(/"quotaId":\s*"[^"]*PerDay|free-models-per-day/)) return 'quotaSpent';
  if (status === 429 || says(/rate_limit_(error|exceeded)/)) return 'rateLimited';
  if (says(/content_policy_violation|content_filter|"flagged_input"/)) return 'refusal';
  if (status === 403) return 'forbidden';
  // A text-only model gets a 404 from OpenRouter and a 500 from llama.cpp.
  if (says(/image input|support (images|vision)|multimodal/i)) return 'rejected';
  if (says(/model_not_found|not a valid model|invalid model/i)) return 'unknownModel';
  if (status === 404)
    return /model|endpoints found/i.test(messageIn(body)) && !says(/\/models\b/)
      ? 'unknownModel'
      : 'notAnApi';
  if (status === 405) return 'notAnApi';
  if (status === 408) return 'stalled';
  return status >= 500 ? 'providerDown' : 'rejected';
}

function messageIn(body: string): string {
  let json: unknown;
  try {
    json = JSON.parse(body);
  } catch {
    // A proxy's HTML page says nothing useful.
    return body.trimStart().startsWith('<') ? '' : body.trim();
  }
  const error = errorBody.safeParse(json).data?.error ?? errorObject.safeParse(json).data ?? '';
  return typeof error === 'string' ? error : (error.metadata?.raw ?? error.message ?? error.detail ?? '');
}

function waitIn({ headers, body }: FailedReply): number | undefined {
  const retryAfter = headers?.get('retry-after') ?? '';
  const seconds = [
    Number(headers?.get('retry-after-ms')) / 1000,
    retryAfter && Number.isNaN(Number(retryAfter))
      ? (Date.parse(retryAfter) - Date.now()) / 1000
      : Number(retryAfter),
    Number(/"retryDelay":\s*"([\d.]+)s"/.exec(body)?.[1]),
  ].find((wait) => wait > 0 && Number.isFinite(wait));
  return seconds && Math.ceil(seconds);
}

/** Providers echo a rejected key, whole or with its middle starred out. */
function withoutKey(text: string, key: string | null): string {
  if (!key) return text;
  // Local servers get placeholders such as "x", which must not be cut out of every word.
  if (key.length < 8) return text.replace(/\S+/g, (word) => (bare(word) === bare(key) ? '…' : word));
  const fragments = key.length < 16 ? ['***'] : [key.slice(0, 8), key.slice(-4), '***'];
  return text
    .replaceAll(key, '…')
    .replace(/\S+/g, (word) => (fragments.some((fragment) => word.includes(fragment)) ? '…' : word));
}

function bare(word: string): string {
  return word.replace(/^\W+|\W+$/g, '');
}
