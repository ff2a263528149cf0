import { currentLanguage } from '../language/words';
import { hushTab } from '../messaging';
import { createCommentator } from '../speech/commentator';
import { useSettings } from '../storage/settings-store';
import { speak, voiceFor } from './browser-voice';

/** The panel's one voice. */
export const commentator = createCommentator({
  hasVoice: async (language) => !!(await voiceFor(language)),
  speak,
  hush: hushTab,
  settings: () => useSettings.getState().settings,
  language: currentLanguage,
});

// Switching speech off silences it, and a card is never finished in the language that was left.
useSettings.subscribe(({ settings }, { settings: before }) => {
  if ((before.readAloud && !settings.readAloud) || before.language !== settings.language) commentator.stop();
});
