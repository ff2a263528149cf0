import type { BrowserContext, Page } from 'playwright-core';

/** Settles when the browser quits or its last tab closes, which on macOS leaves it running. */
export function untilClosed(context: BrowserContext): Promise<void> {
  return new Promise((resolve) => {
    const watch = (page: Page): unknown => page.on('close', () => context.pages().length === 0 && resolve());
    context.pages().forEach(watch);
    context.on('page', watch);
    context.on('close', () => resolve());
  });
}
