import { browser, type Browser } from 'wxt/browser';
import { createPanelOpener } from './panel-opener';
import type { ExplainMessage } from './protocol';
import { claimRequestMessage, ensurePanelMessage, explainMessage } from './schemas';
import { isFromExtension, isFromYouTubeTab } from './senders';
import { openSidePanel, openSidePanelUnlessFullscreen } from './side-panel';
import { lookAt } from './tabs';
import { createWaitingRequests } from './waiting-requests';

/** Opens a panel on a click or the shortcut, and holds the request for it. */
export function relayExplainRequests(): void {
  const waiting = createWaitingRequests();
  const panels = createPanelOpener();

  /** A click brings what the player showed. The shortcut has yet to look. */
  async function explain(tab: Browser.tabs.Tab | undefined, click?: ExplainMessage): Promise<void> {
    if (tab?.id === undefined) return;
    const { id: tabId, windowId } = tab;
    const opening = click
      ? Promise.resolve(!('fullscreen' in click.view) && openSidePanel(windowId))
      : openSidePanelUnlessFullscreen(tabId, windowId);
    const view = click?.view ?? (await lookAt(tabId, { frame: true, strip: true }));
    waiting.put(windowId, { id: click?.id ?? crypto.randomUUID(), tabId, view });
    await panels.ensure(windowId, opening, 'fullscreen' in view);
  }

  browser.commands.onCommand.addListener((command, tab) => {
    if (command === 'explain') void explain(tab);
  });

  browser.runtime.onMessage.addListener((message: unknown, sender, respond) => {
    if (isFromYouTubeTab(sender)) {
      const click = explainMessage.safeParse(message).data;
      if (!click) return;
      void explain(sender.tab, click);
      respond();
    } else if (isFromExtension(sender)) {
      const claim = claimRequestMessage.safeParse(message).data;
      const ensure = ensurePanelMessage.safeParse(message).data;
      if (claim) {
        panels.arrived(claim.windowId);
        const request = waiting.take(claim.windowId, claim.place);
        respond(request && !claim.heard.includes(request.id) ? request : null);
      } else if (ensure) {
        void panels.ensure(ensure.windowId, Promise.resolve(ensure.isOpening), false);
        respond(true);
      }
    }
  });
}
