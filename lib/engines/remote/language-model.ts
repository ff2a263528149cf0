import type { LanguageModel, streamText } from 'ai';
import { config } from 'zod/mini';
import { asEventStream } from './event-stream';
import { guardedFetch } from './guarded-fetch';
import type { Connection } from './providers';
import type { RequestShape } from './request-shape';

/** Far more than a card holds, because reasoning counts against it. */
const outputLimit = 4096;

export const anthropicBrowserHeader = { 'anthropic-dangerous-direct-browser-access': 'true' };

type ModelOptions = { model: LanguageModel } & Pick<
  Parameters<typeof streamText>[0],
  'maxOutputTokens' | 'providerOptions'
>;

/** The provider's part of a `streamText` call. It sets no temperature, which newer models reject. */
export async function modelOptions(
  connection: Connection,
  modelId: string,
  { limitFields: [limitField], thinkingOff }: RequestShape,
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
        transformRequestBody: (body) => ({
          ...body,
          ...thinkingOff,
          ...(limitField && { [limitField]: outputLimit }),
        }),
      });
      return { model: compatible(modelId) };
    }
  }
}
