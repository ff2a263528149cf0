import type { Language } from './language';
import { english } from './languages/en';

/** Each is a file of its own in the build, fetched only when chosen. */
const LOADERS: Record<string, () => Promise<Language>> = {
  en: async () => english,
  de: async () => (await import('./languages/de')).german,
  es: async () => (await import('./languages/es')).spanish,
  fr: async () => (await import('./languages/fr')).french,
  ko: async () => (await import('./languages/ko')).korean,
  'pt-BR': async () => (await import('./languages/pt-BR')).portuguese,
};

/** The languages that the facts and the interface are written in. */
export const WRITTEN_LANGUAGES = Object.keys(LOADERS);

/** English stands in for a language that only a model's take can be in. */
export const loadLanguage = async (code: string): Promise<Language> => LOADERS[code]?.() ?? english;
