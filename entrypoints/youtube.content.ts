import { browser } from 'wxt/browser';
import { defineContentScript } from 'wxt/utils/define-content-script';
import type { ExplainMessage } from '../lib/messaging/protocol';
import { createCaptioner } from '../lib/youtube/caption';
import { showExplainButton } from '../lib/youtube/explain-button';
import { YOUTUBE_ORIGIN } from '../lib/youtube/origin';
import { connectToPlayer } from '../lib/youtube/player';
import { serveHushes, servePanel } from '../lib/youtube/serve-panel';

export default defineContentScript({
  // The whole site, because YouTube reaches a watch page without loading one.
  matches: [`${YOUTUBE_ORIGIN}/*`],
  noScriptStartedPostMessage: true,
  main({ signal }) {
    const player = connectToPlayer(signal);
    servePanel(player, createCaptioner(player, signal));
    serveHushes(player, signal);
    showExplainButton(() => {
      const view = player.look({ frame: true, strip: true });
      const message: ExplainMessage = { type: 'explain', id: crypto.randomUUID(), view };
      void browser.runtime.sendMessage(message);
    }, signal);
  },
});
