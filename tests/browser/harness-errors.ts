import type { BrowserContext } from 'playwright-core';

const ABANDONED_LOAD = /^(Failed to fetch dynamically imported module|Unable to preload CSS)/;

/**
 * The uncaught errors of every page. A page that closes itself, as the panel does, first has the code that it was
 * loading refused. No viewer can see that, so such an error is withdrawn once its page has closed.
 */
export function collectErrors(context: BrowserContext) {
  const errors: string[] = [];
  context.on('weberror', (thrown) => {
    const [page, { message }] = [thrown.page(), thrown.error()];
    const entry = `${page?.url()}: ${message}`;
    const withdraw = () => errors.includes(entry) && errors.splice(errors.lastIndexOf(entry), 1);
    errors.push(entry);
    if (!page || !ABANDONED_LOAD.test(message)) return;
    if (page.isClosed()) withdraw();
    else page.once('close', withdraw);
  });
  return errors;
}
