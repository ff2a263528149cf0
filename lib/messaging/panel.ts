import { browser, type Browser } from 'wxt/browser';
import type { ClaimRequestMessage, ExplainRequest } from './protocol';
import { explainRequest, requestWaitingMessage } from './schemas';
import { isFromExtension } from './senders';

interface BrowserEvent<Listener> {
  addListener(listener: Listener): void;
  removeListener(listener: Listener): void;
}

function listen<Listener>(event: BrowserEvent<Listener>, listener: Listener, signal: AbortSignal): void {
  event.addListener(listener);
  signal.addEventListener('abort', () => event.removeListener(listener));
}

async function inOwnWindow(signal: AbortSignal, start: (windowId: number) => Promise<void>): Promise<void> {
  const { id } = await browser.windows.getCurrent();
  if (id !== undefined && !signal.aborted) await start(id);
}

/** Calls `handler` once for each click or shortcut in this window, including the one that opened the panel. */
export function onExplainRequest(handler: (request: ExplainRequest) => void, signal: AbortSignal): void {
  void inOwnWindow(signal, (windowId) => {
    async function claim(): Promise<void> {
      const message: ClaimRequestMessage = { type: 'claim-request', windowId };
      // A background that cannot answer holds no request.
      const request = explainRequest.safeParse(await browser.runtime.sendMessage(message).catch(() => null));
      if (request.success && !signal.aborted) handler(request.data);
    }

    const onMessage = (message: unknown, sender: Browser.runtime.MessageSender): void => {
      const isForThisWindow = requestWaitingMessage.safeParse(message).data?.windowId === windowId;
      if (isForThisWindow && isFromExtension(sender)) void claim();
    };
    listen(browser.runtime.onMessage, onMessage, signal);
    return claim();
  });
}

/** Calls `handler` with the id of this window's active tab, at once and whenever another is chosen. */
export function watchActiveTab(handler: (tabId: number) => void, signal: AbortSignal): void {
  void inOwnWindow(signal, async (windowId) => {
    let hasSwitched = false;
    const onActivated = (activated: { tabId: number; windowId: number }): void => {
      if (activated.windowId !== windowId) return;
      hasSwitched = true;
      handler(activated.tabId);
    };
    listen(browser.tabs.onActivated, onActivated, signal);

    const [tab] = await browser.tabs.query({ active: true, windowId });
    if (tab?.id !== undefined && !hasSwitched && !signal.aborted) handler(tab.id);
  });
}
