import type { WxtHooks } from 'wxt';

/**
 * A `vite:build:extendConfig` hook that builds content scripts without webextension-polyfill. It is 10 KB on
 * every YouTube page, and the calls they make work alike in Chrome and Firefox under Manifest V3.
 */
export const leanContentScript: WxtHooks['vite:build:extendConfig'] = (entrypoints, config) => {
  if (!entrypoints.every(({ type }) => type === 'content-script')) return;
  config.resolve = {
    ...config.resolve,
    alias: { ...config.resolve?.alias, 'wxt/browser': '@wxt-dev/browser' },
  };
};
