import { browser } from 'wxt/browser';
import type { Caption, ToPage } from './protocol';
import { hush } from './hush';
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

/** A port closes when the panel does, however that happens, so the volume always comes back. */
export function serveHushes(player: Player, signal: AbortSignal): void {
  let last = new AbortController();
  signal.addEventListener('abort', () => last.abort());
  browser.runtime.onConnect.addListener((port) => {
    // The next port may open before the last is known to have closed.
    last.abort();
    const hushed = (last = new AbortController());
    port.onDisconnect.addListener(() => hushed.abort());
    hushed.signal.addEventListener('abort', () => browser.runtime?.id && port.disconnect());
    hush(JSON.parse(port.name), player, hushed);
  });
}
