import { browser } from 'wxt/browser';
import { defineContentScript } from 'wxt/utils/define-content-script';
import type { ExplainMessage } from '../lib/messaging/protocol';
import { showExplainButton } from '../lib/youtube/explain-button';
import { YOUTUBE_ORIGIN } from '../lib/youtube/origin';
import { connectToPlayer } from '../lib/youtube/player';
import { servePanel } from '../lib/youtube/serve-panel';

export default defineContentScript({
  // The whole site, because YouTube reaches a watch page without loading one.
  matches: [`${YOUTUBE_ORIGIN}/*`],
  noScriptStartedPostMessage: true,
  main({ signal }) {
    const player = connectToPlayer(signal);
    servePanel(player);
    showExplainButton(() => {
      const message: ExplainMessage = { type: 'explain', view: player.look({ frame: true, strip: true }) };
      void browser.runtime.sendMessage(message);
    }, signal);
  },
});
