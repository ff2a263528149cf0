import { browser, type Browser } from 'wxt/browser';

// Where there is no side panel, its page opens in a window or tab, with the window it serves in its address.

const WIDTH = 400;
/** Keeps the browser's tabs and toolbar in reach. */
const TOP_MARGIN = 90;
const LEAST_HEIGHT = 480;
/** In the address of a panel that was opened out of sight. */
const UNSEEN = 'unseen';

/** The window that this page serves, if it is a detached panel. */
export function servedWindowId(): number | null {
  const id = new URLSearchParams(location.search).get('window');
  return id && /^\d+$/.test(id) ? Number(id) : null;
}

/** A narrow window over the right edge of another, where a side panel would be. */
async function createBeside(windowId: number, content: Browser.windows.CreateData): Promise<void> {
  const { left = 0, top = 0, width = WIDTH, height = 0, incognito } = await browser.windows.get(windowId);
  const popup = {
    ...content,
    type: 'popup' as const,
    incognito,
    width: WIDTH,
    height: Math.max(LEAST_HEIGHT, height - TOP_MARGIN),
  };
  // Chrome refuses a position that is mostly off screen.
  await browser.windows
    .create({ ...popup, left: left + width - WIDTH, top: top + TOP_MARGIN })
    .catch(() => browser.windows.create(popup));
}

/** With `behind` it opens as a background tab, since a new window would end the video's fullscreen. */
export async function openDetachedPanel(windowId: number, behind: boolean): Promise<void> {
  const url = `${browser.runtime.getURL('/sidepanel.html')}?window=${windowId}`;
  if (behind) await browser.tabs.create({ url: `${url}&${UNSEEN}`, windowId, active: false });
  else
    await createBeside(windowId, { url }).catch(() => browser.tabs.create({ url, windowId, active: true }));
}

/** Brings this detached panel into view. From a tab beside the video's, it moves to a window if it can. */
export async function raiseSelf(servedId: number): Promise<void> {
  const { id: tabId, windowId } = (await browser.tabs.getCurrent())!;
  if (windowId !== servedId) await browser.windows.update(windowId, { focused: true });
  else await createBeside(servedId, { tabId }).catch(() => browser.tabs.update(tabId!, { active: true }));
}

/** Closes this panel if it was opened out of sight, and is still there. */
export async function closeIfUnseen(): Promise<void> {
  if (!new URLSearchParams(location.search).has(UNSEEN)) return;
  if (!(await browser.tabs.getCurrent())!.active) await closeSelf();
}

export async function closeSelf(): Promise<void> {
  await browser.tabs.remove((await browser.tabs.getCurrent())!.id!);
}
