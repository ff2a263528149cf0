import * as z from 'zod/mini';
import type { ProviderId } from './providers';

export interface ListedModel {
  id: string;
  /** Null where the provider does not say. */
  sees: boolean | null;
}

export interface ModelPage {
  models: ListedModel[];
  /** The query that fetches the next page. */
  next: Record<string, string> | null;
}

/** A field of an unexpected type counts as absent, so that one odd entry does not spoil a list. */
function lenient<Schema extends z.ZodMiniType>(schema: Schema) {
  return z.catch(z.optional(schema), undefined);
}
const text = lenient(z.string());
const words = lenient(z.array(z.string()));

/** What the providers' entries hold between them. */
const entrySchema = z.object({
  id: text,
  key: text, // LM Studio
  name: text, // Gemini, Ollama, llama.cpp
  type: text,
  shutdown_date: text, // OpenAI
  expiration_date: text, // OpenRouter
  architecture: lenient(z.object({ input_modalities: words, output_modalities: words })), // OpenRouter
  supportedGenerationMethods: words, // Gemini
  capabilities: lenient(
    z.union([
      z.array(z.string()), // Ollama, llama.cpp
      z.object({
        vision: lenient(z.boolean()), // LM Studio
        image_input: lenient(z.object({ supported: z.boolean() })), // Anthropic
      }),
    ]),
  ),
});
type Entry = z.infer<typeof entrySchema>;

const entries = z.optional(z.nullable(z.array(z.catch(entrySchema, {}))));
const pageSchema = z.object({
  data: entries,
  models: entries,
  has_more: lenient(z.boolean()),
  last_id: text,
  nextPageToken: text,
});

// Most lists do not say what a model is for, so its name has to.
const notForChat = /embed|rerank|whisper|moderation/i;
const alsoNotForChat: Partial<Record<ProviderId, RegExp>> = {
  openai:
    /tts|audio|realtime|transcribe|image|dall-e|sora|davinci|babbage|instruct|codex|computer-use|deep-research|-pro\b/,
  gemini: /tts|audio|live|image|banana|lyria|robotics|computer-use|deep-research|antigravity/,
};

/** Null when the reply is not a list of models. */
export function readModelPage(provider: ProviderId, reply: unknown): ModelPage | null {
  const page = pageSchema.safeParse(reply).data;
  if (!page || (page.data === undefined && page.models === undefined)) return null;

  const models = (page.data ?? page.models ?? []).flatMap((listed): ListedModel[] => {
    const id = listed.id ?? listed.key ?? listed.name?.replace(/^models\//, '');
    // llama.cpp sends both lists, with the capabilities in the second.
    const entry = { ...page.models?.find(({ name }) => name === id), ...listed };
    if (!id || notForChat.test(id) || alsoNotForChat[provider]?.test(id) || !chats(entry)) return [];
    return [{ id, sees: sees(entry) }];
  });
  if (page.nextPageToken) return { models, next: { pageToken: page.nextPageToken } };
  return { models, next: page.has_more && page.last_id ? { after_id: page.last_id } : null };
}

function chats(entry: Entry): boolean {
  const retired = Date.parse(entry.shutdown_date ?? entry.expiration_date ?? '') < Date.now();
  return (
    !retired &&
    entry.type !== 'embedding' &&
    !(Array.isArray(entry.capabilities) && entry.capabilities.includes('embedding')) &&
    (entry.supportedGenerationMethods?.includes('generateContent') ?? true) &&
    (entry.architecture?.output_modalities?.includes('text') ?? true)
  );
}

function sees({ architecture, capabilities }: Entry): boolean | null {
  if (architecture?.input_modalities) return architecture.input_modalities.includes('image');
  if (Array.isArray(capabilities))
    return capabilities.includes('vision') || capabilities.includes('multimodal');
  return capabilities?.vision ?? capabilities?.image_input?.supported ?? null;
}
