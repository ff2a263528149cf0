import { browser } from 'wxt/browser';

/** A string of `locales/`, without the library that the pages use. WXT's types know only the browser's own. */
export const messageNamed = (name: string): string =>
  (browser.i18n as { getMessage(name: string): string }).getMessage(name);
