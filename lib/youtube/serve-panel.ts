import { browser } from 'wxt/browser';
import type { ToPage } from '../messaging/protocol';
import type { Player } from './player';

/** Answers `ToPage` messages. They are checked by hand, as a schema library would double this script. */
export function servePanel(player: Player): void {
  browser.runtime.onMessage.addListener((message: ToPage | null, sender, respond) => {
    if (sender.id !== browser.runtime.id) return;
    if (message?.type === 'look') respond(player.look(message));
    if (message?.type === 'seek') respond(player.seek(message.videoId, message.time));
  });
}
