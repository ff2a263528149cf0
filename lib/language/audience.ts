import { useSettings } from '../storage/settings-store';
import type { Audience } from '../wording/say';
import { currentLanguage, useLanguage } from './words';

export const currentAudience = (): Audience => ({
  level: useSettings.getState().settings.level,
  language: currentLanguage(),
});

export const useAudience = (): Audience => ({
  level: useSettings((state) => state.settings.level),
  language: useLanguage(),
});
