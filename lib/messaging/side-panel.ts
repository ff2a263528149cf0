import { browser } from 'wxt/browser';
import type { PlayerView, ToPage } from '../youtube/protocol';

/** The polyfill takes no callbacks. */
declare const chrome: typeof browser;

interface SidebarAction {
  open(): Promise<void>;
  isOpen(details: { windowId: number }): Promise<boolean>;
}

const firefoxSidebar = (): SidebarAction | undefined =>
  (browser as { sidebarAction?: SidebarAction }).sidebarAction;

/**
 * Asks for Chrome's side panel or Firefox's sidebar, and resolves to whether the browser agreed. Any `await`
 * before this call loses the user's gesture, and Firefox does not count a click in a web page as one.
 */
export async function openSidePanel(windowId: number): Promise<boolean> {
  try {
    await (firefoxSidebar()?.open() ?? browser.sidePanel.open({ windowId }));
    return true;
  } catch {
    return false;
  }
}

/** Whether a side panel exists, though it may still be loading. Chrome does not say in which window. */
export async function hasSidePanel(windowId: number): Promise<boolean> {
  try {
    const sidebar = firefoxSidebar();
    if (sidebar) return await sidebar.isOpen({ windowId });
    return (await browser.runtime.getContexts({ contextTypes: ['SIDE_PANEL'] })).length > 0;
  } catch {
    return false;
  }
}

/**
 * `openSidePanel`, unless the tab's page is in fullscreen: Chrome's side panel would shrink the video. A gesture
 * lasts through Chrome's callbacks though not through promises. Firefox hides its sidebar in fullscreen.
 */
export function openSidePanelUnlessFullscreen(tabId: number, windowId: number): Promise<boolean> {
  if (firefoxSidebar()) return openSidePanel(windowId);
  const look: ToPage = { type: 'look', frame: false, strip: false };
  return new Promise((resolve) =>
    chrome.windows.get(windowId, (window) => {
      if (chrome.runtime.lastError || window.state !== 'fullscreen') return resolve(openSidePanel(windowId));
      // The whole browser may be in fullscreen with the page as usual.
      chrome.tabs.sendMessage(tabId, look, { frameId: 0 }, (view?: PlayerView) => {
        const isFullscreen = !chrome.runtime.lastError && view && 'fullscreen' in view;
        resolve(isFullscreen ? false : openSidePanel(windowId));
      });
    }),
  );
}
