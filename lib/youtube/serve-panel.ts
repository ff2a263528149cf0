import { browser } from 'wxt/browser';
import type { Caption, ToPage } from './protocol';
import type { Player } from './player';

const isCaption = (caption: Caption | undefined): caption is Caption =>
  typeof caption?.time === 'number' &&
  [caption.headline, caption.text, caption.language, caption.dismissLabel].every(
    (field) => typeof field === 'string',
  );

/** Answers `ToPage` messages. They are checked by hand, as a schema library would double this script. */
export function servePanel(player: Player, showCaption: (caption: Caption) => void): void {
  browser.runtime.onMessage.addListener((message: ToPage | null, sender, respond) => {
    if (sender.id !== browser.runtime.id) return;
    if (message?.type === 'look') respond(player.look(message));
    if (message?.type === 'seek') respond(player.seek(message.videoId, message.time));
    if (message?.type === 'caption' && isCaption(message.caption)) respond(showCaption(message.caption));
  });
}
