import { setTimeout as sleep } from 'node:timers/promises';
import type { BrowserContext, Page } from 'playwright-core';

/** The newest page at an address, or null if none comes in time. */
export async function waitForPage(
  context: BrowserContext,
  address: RegExp,
  patience = 30_000,
): Promise<Page | null> {
  // A page can be announced before it has its address, so the "page" event alone would miss it.
  for (const deadline = Date.now() + patience; Date.now() < deadline; await sleep(25)) {
    const page = context.pages().findLast((open) => address.test(open.url()));
    if (page) return page;
  }
  return null;
}
