// prettier-ignore
export const LANGUAGE_CODES = [
  'en', 'de', 'es', 'fr', 'it', 'ja', 'ko', 'pl', 'pt-BR', 'ru', 'th', 'tr', 'vi', 'zh-Hans', 'zh-Hant',
] as const;

export type LanguageCode = (typeof LANGUAGE_CODES)[number];

function writingOf(tag: string): string | undefined {
  try {
    const { language, script } = new Intl.Locale(tag.trim().replaceAll('_', '-')).maximize();
    return `${language}-${script}`;
  } catch {
    return undefined;
  }
}

/** The language that a reader of any BCP 47 tag would choose: `es-419` gives `es`, and `zh-TW` `zh-Hant`. */
export function languageFor(tag: string): LanguageCode | undefined {
  const wanted = writingOf(tag);
  return LANGUAGE_CODES.find((code) => code === tag || writingOf(code) === wanted);
}
