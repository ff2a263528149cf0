import type { BrowserContext, Page } from 'playwright-core';
import { waitForPage } from './wait-for-page';

const PANEL = /^chrome-extension:\/\/\w+\/sidepanel\.html/;

export const openSidePanels = (context: BrowserContext): Page[] =>
  context.pages().filter((page) => PANEL.test(page.url()));

/** The real side panel, once something has opened it. With several windows, the newest. */
export async function waitForSidePanel(context: BrowserContext): Promise<Page> {
  const panel = await waitForPage(context, PANEL);
  if (!panel) throw new Error('The side panel did not open.');
  await panel.waitForLoadState();
  return panel;
}

export async function closeSidePanel(panel: Page): Promise<void> {
  await Promise.all([panel.waitForEvent('close'), panel.evaluate('void setTimeout(() => window.close())')]);
}
