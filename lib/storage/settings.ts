import { browser } from 'wxt/browser';
import * as z from 'zod/mini';
import { providerIds, type ProviderId } from '../engines/remote/providers';
import { findLocalModel } from '../engines/local/models';
import { changed, defineFormat } from '../formats/format';
import { LANGUAGE_CODES, languageFor } from '../wording/language-codes';

export const engineKinds = ['narrator', 'local', 'remote'] as const;
export const levels = ['fan', 'newcomer'] as const;
export const SPEECH_RATES = [0.75, 1, 1.25, 1.5, 2] as const;

/** An object whose fields all have fallbacks. Anything that is not an object becomes those fallbacks. */
function repairable<Shape extends z.core.$ZodShape>(shape: Shape) {
  const object = z.object(shape);
  return z.catch(object, () => object.parse({}));
}

/** Both are kept as typed, so that the popup can close at any keystroke. */
const providerChoice = repairable({ model: z.catch(z.string(), ''), address: z.catch(z.string(), '') });
const choicePerProvider = Object.fromEntries(providerIds.map((id) => [id, providerChoice]));

const schema = repairable({
  engine: z.catch(z.enum(engineKinds), 'narrator'),
  /** Null until the viewer presses Download: a model named here may be fetched. */
  localModel: z.catch(z.nullable(z.string().check(z.refine((id) => findLocalModel(id) !== null))), null),
  provider: z.catch(z.enum(providerIds), 'openai'),
  providers: repairable(choicePerProvider as Record<ProviderId, typeof providerChoice>),
  /** The cache keys of remote models known to take no images. */
  textOnlyModels: z.catch(z.array(z.string()), () => []),
  level: z.catch(z.enum(levels), 'fan'),
  language: z.catch(z.enum(LANGUAGE_CODES), () => languageFor(globalThis.navigator?.language ?? '') ?? 'en'),
  followAlong: z.catch(z.boolean(), false),
  /** Each new card is read aloud. */
  readAloud: z.catch(z.boolean(), false),
  pauseWhileSpeaking: z.catch(z.boolean(), false),
  speechRate: z.catch(z.literal(SPEECH_RATES), 1),
  /** The viewer has read what a look-up sends to Leaguepedia, and agreed. */
  lookUps: z.catch(z.boolean(), false),
});

export type Settings = z.infer<typeof schema>;

// Version 2 added the settings for speech, which have fallbacks.
const format = defineFormat(schema, [(version1) => version1]);

/** A field that is missing or invalid falls back to its default alone. */
export function repairSettings(stored: unknown): Settings {
  const opened = format.open(stored);
  // Even in a record of no known version, each field that is still valid is worth using.
  return opened.status === 'open' ? opened.value : schema.parse(stored);
}

export const defaultSettings: Settings = repairSettings({});

export const readStoredSettings = async (): Promise<unknown> =>
  (await browser.storage.local.get('settings')).settings;

/** `stored` is the record as last read: reading it again first would let a closing popup lose the change. */
export async function writeSettings(settings: Settings, stored: unknown): Promise<void> {
  await browser.storage.local.set({ settings: changed(format, stored, () => settings) });
}

/** Calls back when any page of the extension changes the settings. Returns a function that stops watching. */
export function watchSettings(onChange: (settings: Settings) => void): () => void {
  const listener = (changes: Record<string, { newValue?: unknown }>): void => {
    if (changes.settings) onChange(repairSettings(changes.settings.newValue));
  };
  browser.storage.local.onChanged.addListener(listener);
  return () => browser.storage.local.onChanged.removeListener(listener);
}
