import { browser } from 'wxt/browser';
import { openDetachedPanel } from './detached-panel';
import type { RequestWaitingMessage } from './protocol';
import { hasSidePanel } from './side-panel';

/** Some browsers agree to open a side panel and show nothing. By this time a real one exists. */
export const APPEARS_WITHIN_MS = 1500;
/** For a page that exists to start listening, on a busy machine. */
export const STARTS_WITHIN_MS = 10_000;

export interface PanelOpener {
  /** Sees to it that some panel serves the window. `opening` is what came of asking for the side panel. */
  ensure(windowId: number, opening: Promise<boolean>, isFullscreen: boolean): Promise<void>;
  /** A panel of this window has been heard from. */
  arrived(windowId: number): void;
}

/** Ends early once `signal` aborts. */
const wait = (milliseconds: number, signal: AbortSignal): Promise<void> =>
  new Promise((resolve) => {
    if (signal.aborted) return resolve();
    setTimeout(resolve, milliseconds);
    signal.addEventListener('abort', () => resolve());
  });

/** Gives the side panel time to start, which aborts `signal`, for as long as there is reason to expect one. */
async function waitForSidePanel(
  windowId: number,
  opening: Promise<boolean>,
  signal: AbortSignal,
): Promise<void> {
  if (await Promise.race([opening, wait(STARTS_WITHIN_MS, signal)])) await wait(APPEARS_WITHIN_MS, signal);
  if (!signal.aborted && (await hasSidePanel(windowId))) await wait(STARTS_WITHIN_MS, signal);
}

export function createPanelOpener(): PanelOpener {
  /** The windows whose panel is on its way, so that a second click does not open another. */
  const awaited = new Map<number, AbortController>();

  async function callPanel(windowId: number, raise: boolean): Promise<boolean> {
    const message: RequestWaitingMessage = { type: 'request-waiting', windowId, raise };
    // A panel that is still opening does not hear this. It claims the request when it starts.
    return (await browser.runtime.sendMessage(message).catch(() => false)) === true;
  }

  function arrived(windowId: number): void {
    awaited.get(windowId)?.abort();
    awaited.delete(windowId);
  }

  async function ensure(windowId: number, opening: Promise<boolean>, isFullscreen: boolean): Promise<void> {
    if (awaited.has(windowId)) return void callPanel(windowId, !isFullscreen);
    const arrival = new AbortController();
    const { signal } = arrival;
    awaited.set(windowId, arrival);
    try {
      if (await callPanel(windowId, !isFullscreen)) return;
      await waitForSidePanel(windowId, opening, signal);
      if (signal.aborted) return;
      await openDetachedPanel(windowId, isFullscreen);
      await wait(STARTS_WITHIN_MS, signal);
    } finally {
      if (awaited.get(windowId) === arrival) arrived(windowId);
    }
  }

  return { ensure, arrived };
}
