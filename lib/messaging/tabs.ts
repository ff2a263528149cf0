import { browser } from 'wxt/browser';
import type { Caption, Hush, PlayerView, ToPage } from '../youtube/protocol';
import { playerView } from './schemas';

/** Null when the tab is gone or has no content script. */
const askPage = (tabId: number, message: ToPage): Promise<unknown> =>
  browser.tabs.sendMessage(tabId, message, { frameId: 0 }).catch(() => null);

/** What a tab's player shows now. Never rejects. */
export async function lookAt(tabId: number, wanted: { frame: boolean; strip: boolean }): Promise<PlayerView> {
  const answer = await askPage(tabId, { type: 'look', frame: wanted.frame, strip: wanted.strip });
  return playerView.safeParse(answer).data ?? { status: 'unreachable' };
}

/** Moves a tab's video to a video time, if the tab still shows that video. Never rejects. */
export async function seekTab(tabId: number, videoId: string, time: number): Promise<boolean> {
  return (await askPage(tabId, { type: 'seek', videoId, time })) === true;
}

/** Offers a tab a caption, which it shows only in fullscreen. Never rejects. */
export async function captionTab(tabId: number, caption: Caption): Promise<void> {
  await askPage(tabId, { type: 'caption', caption });
}

/** Quietens a tab's video until `signal`, unless the page ends that first. */
export function hushTab(tabId: number, hush: Hush, signal: AbortSignal, onEnded: () => void): void {
  const port = browser.tabs.connect(tabId, { name: JSON.stringify(hush), frameId: 0 });
  port.onDisconnect.addListener(() => {
    // Chrome logs an error that nobody has looked at, as when the tab is gone.
    void browser.runtime.lastError;
    if (!signal.aborted) onEnded();
  });
  signal.addEventListener('abort', () => port.disconnect());
}
