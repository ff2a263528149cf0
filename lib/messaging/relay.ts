import { browser, type Browser } from 'wxt/browser';
import type { PlayerView, RequestWaitingMessage } from './protocol';
import { claimRequestMessage, explainMessage } from './schemas';
import { isFromExtension, isFromYouTubeTab } from './senders';
import { lookAt } from './tabs';
import { createWaitingRequests } from './waiting-requests';

/** The background's whole job: open the panel on a click or the shortcut, and hold the request for it. */
export function relayExplainRequests(): void {
  const waiting = createWaitingRequests();

  async function explain(
    tab: Browser.tabs.Tab | undefined,
    look: (tabId: number) => PlayerView | Promise<PlayerView>,
  ): Promise<void> {
    if (tab?.id === undefined) return;
    const { id: tabId, windowId } = tab;
    // Any await before this call loses the user's gesture.
    browser.sidePanel.open({ windowId }).catch((error) => console.warn('The panel did not open:', error));

    waiting.put(windowId, { id: crypto.randomUUID(), tabId, view: await look(tabId) });
    const message: RequestWaitingMessage = { type: 'request-waiting', windowId };
    // A panel that is still opening does not hear this. It claims the request when it starts.
    await browser.runtime.sendMessage(message).catch(() => {});
  }

  browser.commands.onCommand.addListener((command, tab) => {
    if (command === 'explain') void explain(tab, (tabId) => lookAt(tabId, { frame: true, strip: true }));
  });

  browser.runtime.onMessage.addListener((message: unknown, sender, respond) => {
    if (isFromYouTubeTab(sender)) {
      const click = explainMessage.safeParse(message).data;
      if (!click) return;
      void explain(sender.tab, () => click.view);
      respond();
    } else if (isFromExtension(sender)) {
      const claim = claimRequestMessage.safeParse(message).data;
      if (claim) respond(waiting.take(claim.windowId));
    }
  });
}
