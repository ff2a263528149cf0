import { browser, type Browser } from 'wxt/browser';
import { closeSelf, raiseSelf, servedWindowId } from './detached-panel';
import type { ClaimRequestMessage, ExplainRequest } from './protocol';
import { claimRequestMessage, explainMessage, explainRequest, requestWaitingMessage } from './schemas';
import { isFromExtension, isFromYouTubeTab } from './senders';

interface BrowserEvent<Listener> {
  addListener(listener: Listener): void;
  removeListener(listener: Listener): void;
}

/** More clicks than can be on their way through the background at once. */
const REMEMBERED_CLICKS = 16;

function listen<Listener>(event: BrowserEvent<Listener>, listener: Listener, signal: AbortSignal): void {
  event.addListener(listener);
  signal.addEventListener('abort', () => event.removeListener(listener));
}

async function inServedWindow(
  signal: AbortSignal,
  start: (windowId: number) => Promise<void>,
): Promise<void> {
  const id = servedWindowId() ?? (await browser.windows.getCurrent()).id;
  if (id !== undefined && !signal.aborted) await start(id);
}

/** Calls `handler` once for each click or shortcut in this window, including the one that opened the panel. */
export function onExplainRequest(handler: (request: ExplainRequest) => void, signal: AbortSignal): void {
  const detached = servedWindowId() !== null;
  const place = detached ? 'detached' : 'side';
  let heard: string[] = [];

  function hear(request: ExplainRequest | undefined): void {
    if (!request || signal.aborted || heard.includes(request.id)) return;
    heard = [...heard, request.id].slice(-REMEMBERED_CLICKS);
    handler(request);
  }

  void inServedWindow(signal, (windowId) => {
    async function claim(): Promise<void> {
      const message: ClaimRequestMessage = { type: 'claim-request', windowId, place, heard };
      // A background that cannot answer holds no request.
      hear(explainRequest.safeParse(await browser.runtime.sendMessage(message).catch(() => null)).data);
    }

    function onMessage(
      message: unknown,
      sender: Browser.runtime.MessageSender,
      respond: (answer: boolean) => void,
    ): void {
      // An open panel hears the button itself, and so need not wait for the background to wake.
      if (isFromYouTubeTab(sender) && sender.tab?.windowId === windowId) {
        const click = explainMessage.safeParse(message).data;
        hear(click && { id: click.id, tabId: sender.tab.id!, view: click.view });
      }
      if (!isFromExtension(sender)) return;

      const call = requestWaitingMessage.safeParse(message).data;
      if (call?.windowId === windowId) {
        respond(true);
        void claim();
        if (detached && call.raise) void raiseSelf(windowId);
      }
      // One panel a window: a detached one gives way to the side panel.
      const rival = claimRequestMessage.safeParse(message).data;
      if (detached && rival?.windowId === windowId && rival.place === 'side') void closeSelf();
    }

    listen(browser.runtime.onMessage, onMessage, signal);
    if (detached) listen(browser.windows.onRemoved, (id) => void (id === windowId && closeSelf()), signal);
    return claim();
  });
}

/** Calls `handler` with the id of this window's active tab, at once and whenever another is chosen. */
export function watchActiveTab(handler: (tabId: number) => void, signal: AbortSignal): void {
  // A panel that is itself a tab stays with the tab that was active before it.
  const ownTab = browser.tabs.getCurrent();
  async function report(tabId: number): Promise<void> {
    if ((await ownTab)?.id !== tabId && !signal.aborted) handler(tabId);
  }

  void inServedWindow(signal, async (windowId) => {
    let hasSwitched = false;
    const onActivated = (activated: { tabId: number; windowId: number }): void => {
      if (activated.windowId !== windowId) return;
      hasSwitched = true;
      void report(activated.tabId);
    };
    listen(browser.tabs.onActivated, onActivated, signal);

    const [tab] = await browser.tabs.query({ active: true, windowId });
    if (tab?.id !== undefined && !hasSwitched) await report(tab.id);
  });
}
