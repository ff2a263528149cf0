import { currentLanguage, t } from '../lib/language/words';

export const noVoiceWords = (code: string): string =>
  t('panel.aloud.noVoice', {
    language: new Intl.DisplayNames(currentLanguage().locale, { type: 'language' }).of(code) ?? code,
  });
