import { setTimeout as sleep } from 'node:timers/promises';
import type { BrowserContext, Page } from 'playwright-core';

const PATIENCE_MS = 30_000;

export const openSidePanels = (context: BrowserContext): Page[] =>
  context.pages().filter((page) => /^chrome-extension:\/\/\w+\/sidepanel\.html/.test(page.url()));

/** The real side panel, once something has opened it. With several windows, the newest. */
export async function waitForSidePanel(context: BrowserContext): Promise<Page> {
  // A panel can be announced before it has its address, so the "page" event alone would miss it.
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(25)) {
    const panel = openSidePanels(context).at(-1);
    if (!panel) continue;
    await panel.waitForLoadState();
    return panel;
  }
  throw new Error('The side panel did not open.');
}

export async function closeSidePanel(panel: Page): Promise<void> {
  await Promise.all([panel.waitForEvent('close'), panel.evaluate('void setTimeout(() => window.close())')]);
}
