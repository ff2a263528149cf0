import { loadSettings, useSettings } from '../storage/settings-store';
import { loadLanguage } from '../wording/load-language';
import { currentLanguage, useLanguage } from './words';

async function adopt(code: string): Promise<void> {
  const language = await loadLanguage(code);
  if (code !== useSettings.getState().settings.language) return;
  document.documentElement.lang = language.code;
  if (language.code !== currentLanguage().code) useLanguage.setState(language, true);
}

/** Keeps this page in the chosen language. It resolves once the page can be drawn in it. */
export async function followLanguageSetting(): Promise<void> {
  const { language } = await loadSettings();
  useSettings.subscribe(({ settings }, before) => {
    if (settings.language !== before.settings.language) adopt(settings.language).catch(reportError);
  });
  await adopt(language).catch(reportError);
}
