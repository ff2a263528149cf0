import type { LanguageModel, streamText } from 'ai';
import { config } from 'zod/mini';
import { asEventStream } from './event-stream';
import { guardedFetch } from './guarded-fetch';
import type { Connection, ProviderId } from './providers';

/** Far more than a card holds, because reasoning counts against it. */
const outputLimit = 4096;

/** How the output limit is sent. Null sends none. */
export type LimitField = 'max_tokens' | 'max_completion_tokens' | null;

/** The ways to try, in order, while a model complains of the limit. */
export function limitFieldsOf(provider: ProviderId): LimitField[] {
  if (provider === 'anthropic' || provider === 'gemini') return ['max_tokens'];
  return provider === 'openai'
    ? ['max_completion_tokens', null]
    : ['max_tokens', 'max_completion_tokens', null];
}

export const anthropicBrowserHeader = { 'anthropic-dangerous-direct-browser-access': 'true' };

type ModelOptions = { model: LanguageModel } & Pick<
  Parameters<typeof streamText>[0],
  'maxOutputTokens' | 'providerOptions'
>;

/** The provider's part of a `streamText` call. It sets no temperature, which newer models reject. */
export async function modelOptions(
  connection: Connection,
  modelId: string,
  limitField: LimitField,
): Promise<ModelOptions> {
  // The SDK's schemas would otherwise probe for `eval`, which an extension's pages forbid.
  config({ jitless: true });
  const fetch: typeof globalThis.fetch = async (url, init) =>
    asEventStream(await guardedFetch(connection, url, init), connection);
  const options = { baseURL: connection.address, apiKey: connection.key ?? undefined, fetch };

  switch (connection.provider) {
    case 'openai': {
      const { createOpenAI } = await import('@ai-sdk/openai');
      // The SDK sends `max_tokens` to any model that it does not know to be new.
      const openai = limitField ? { maxCompletionTokens: outputLimit } : {};
      return { model: createOpenAI(options).chat(modelId), providerOptions: { openai } };
    }
    case 'anthropic': {
      const { createAnthropic } = await import('@ai-sdk/anthropic');
      const anthropic = createAnthropic({ ...options, headers: anthropicBrowserHeader });
      return { model: anthropic(modelId), maxOutputTokens: outputLimit };
    }
    case 'gemini': {
      const { createGoogleGenerativeAI } = await import('@ai-sdk/google');
      return { model: createGoogleGenerativeAI(options)(modelId), maxOutputTokens: outputLimit };
    }
    default: {
      const { createOpenAICompatible } = await import('@ai-sdk/openai-compatible');
      const compatible = createOpenAICompatible({
        ...options,
        name: connection.provider,
        transformRequestBody: (body) => (limitField ? { ...body, [limitField]: outputLimit } : body),
      });
      return { model: compatible(modelId) };
    }
  }
}
