// Made up from the providers' documentation, in the shape of the recorded replies.
export type Dialect = 'openai' | 'anthropic' | 'gemini';

const data = (json: unknown, end = '\n\n') => `data: ${JSON.stringify(json)}${end}`;
const event = (type: string, rest = {}) => `event: ${type}\n${data({ type, ...rest })}`;
const choice = (delta: object, finish_reason: string | null = null) =>
  data({ object: 'chat.completion.chunk', choices: [{ index: 0, delta, finish_reason }] });
const candidate = (parts: object[], finishReason?: string) =>
  data({ candidates: [{ content: { role: 'model', parts }, finishReason }] }, '\r\n\r\n');
const anthropicEnd = (stop_reason: string) =>
  event('content_block_stop', { index: 0 }) +
  event('message_delta', { delta: { stop_reason }, usage: { output_tokens: 1 } }) +
  event('message_stop');

/** The parts of a streamed reply. */
export const streams = {
  openai: {
    start: `: PROCESSING\n\n${choice({ role: 'assistant', content: '' })}`,
    text: (content: string) => choice({ content }),
    end: `${choice({}, 'stop')}data: [DONE]\n\n`,
    outOfTokens: `${choice({}, 'length')}data: [DONE]\n\n`,
    refusal: `${choice({ refusal: 'I cannot help with that.' }, 'stop')}data: [DONE]\n\n`,
    error: data({ error: { code: 502, type: 'server_error', message: 'Upstream failed' } }),
  },
  anthropic: {
    start:
      event('message_start', { message: { id: 'msg_1', role: 'assistant', usage: { input_tokens: 1 } } }) +
      event('content_block_start', { index: 0, content_block: { type: 'text', text: '' } }) +
      event('ping'),
    text: (text: string) => event('content_block_delta', { index: 0, delta: { type: 'text_delta', text } }),
    end: anthropicEnd('end_turn'),
    outOfTokens: anthropicEnd('max_tokens'),
    refusal: anthropicEnd('refusal'),
    error: event('error', { error: { type: 'overloaded_error', message: 'Upstream failed' } }),
  },
  gemini: {
    start: candidate([{ text: 'Weighing it up.', thought: true }]),
    text: (text: string) => candidate([{ text }]),
    end: candidate([{ text: '' }], 'STOP'),
    outOfTokens: candidate([{ text: '' }], 'MAX_TOKENS'),
    refusal: data({ promptFeedback: { blockReason: 'SAFETY' } }),
    error: data({ error: { code: 500, status: 'INTERNAL', message: 'Upstream failed' } }),
  },
};

/** Ollama's field for it. */
export const reasoningChunk = (reasoning: string) => choice({ content: '', reasoning });

export interface RawReply {
  status: number;
  body: string | object;
  headers?: Record<string, string>;
}

export type HttpFault =
  'badKey' | 'quotaSpent' | 'rateLimited' | 'unknownModel' | 'overloaded' | 'badRequest';

/** A rate limit asks for 37 seconds. */
export function errorReply(dialect: Dialect, fault: HttpFault, message: string): RawReply {
  if (dialect === 'gemini') {
    const retry = { '@type': 'type.googleapis.com/google.rpc.RetryInfo', retryDelay: '37s' };
    const quota = (period: string) => ({
      violations: [{ quotaId: `GenerateRequestsPer${period}PerProject` }],
    });
    const [code, status, details] = {
      badKey: [400, 'INVALID_ARGUMENT', [{ reason: 'API_KEY_INVALID' }]],
      quotaSpent: [429, 'RESOURCE_EXHAUSTED', [quota('Day'), retry]],
      rateLimited: [429, 'RESOURCE_EXHAUSTED', [quota('Minute'), retry]],
      unknownModel: [404, 'NOT_FOUND'],
      overloaded: [503, 'UNAVAILABLE'],
      badRequest: [400, 'INVALID_ARGUMENT'],
    }[fault] as [number, string, object[]?];
    return { status: code, body: { error: { code, message, status, details } } };
  }
  const [status, code, anthropicStatus, type] = {
    badKey: [401, 'invalid_api_key', 401, 'authentication_error'],
    quotaSpent: [429, 'insufficient_quota', 402, 'billing_error'],
    rateLimited: [429, 'rate_limit_exceeded', 429, 'rate_limit_error'],
    unknownModel: [404, 'model_not_found', 404, 'not_found_error'],
    overloaded: [503, null, 529, 'overloaded_error'],
    badRequest: [400, null, 400, 'invalid_request_error'],
  }[fault] as [number, string | null, number, string];
  const headers: RawReply['headers'] = fault === 'rateLimited' ? { 'retry-after': '37' } : {};
  return dialect === 'openai'
    ? { status, headers, body: { error: { message, type: 'invalid_request_error', param: null, code } } }
    : { status: anthropicStatus, headers, body: { type: 'error', error: { type, message } } };
}

export interface StandInModel {
  id: string;
  sees: boolean;
}

/** Anthropic and Gemini page their lists; here a page holds one model. */
export function modelList(dialect: Dialect, url: URL, models: StandInModel[]): object {
  const cursor = url.searchParams.get(dialect === 'gemini' ? 'pageToken' : 'after_id');
  const index = models.findIndex(({ id }) => id === cursor) + 1;
  const { id, sees } = models[index];
  const more = index + 1 < models.length;
  if (dialect === 'anthropic') {
    return {
      data: [{ id, capabilities: { image_input: { supported: sees } } }],
      has_more: more,
      last_id: id,
    };
  }
  if (dialect === 'gemini') {
    const model = { name: `models/${id}`, supportedGenerationMethods: ['generateContent'] };
    return { models: [model], nextPageToken: more ? id : undefined };
  }
  if (url.pathname === '/api/tags') {
    return {
      models: models.map(({ id, sees }) => ({
        name: id,
        capabilities: ['completion', ...(sees ? ['vision'] : [])],
      })),
    };
  }
  if (url.hostname === 'openrouter.ai') {
    return {
      data: models.map(({ id, sees }) => ({
        id,
        architecture: { input_modalities: sees ? ['text', 'image'] : ['text'] },
      })),
    };
  }
  if (url.pathname === '/api/v1/models') {
    return {
      models: models.map(({ id, sees }) => ({ key: id, type: 'llm', capabilities: { vision: sees } })),
    };
  }
  return { object: 'list', data: [...models, { id: 'text-embedding-3-small' }].map(({ id }) => ({ id })) };
}
