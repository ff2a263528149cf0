import { existsSync, readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { defineConfig } from 'wxt';
import { leanContentScript } from './tools/browser/lean-content-script';
import { libraryAssets, packagedCode } from './tools/models/packaged-code';

const TIMELINES = resolve('.index/timelines');
const isForStore = process.env.SIDECASTER_STORE === '1';

export default defineConfig({
  modules: ['@wxt-dev/module-react', '@wxt-dev/webextension-polyfill', '@wxt-dev/i18n/module'],
  imports: false,
  // Builds that run side by side need folders of their own.
  outDir: process.env.SIDECASTER_OUT_DIR ?? '.output',
  vite: () => ({ worker: { format: 'es', plugins: () => [packagedCode(isForStore)] } }),
  hooks: {
    'vite:build:extendConfig': leanContentScript,
    async 'build:publicAssets'(_, assets) {
      if (isForStore) assets.push(...(await libraryAssets()));
      const compiled = existsSync(TIMELINES)
        ? readdirSync(TIMELINES).filter((name) => name.endsWith('.gz'))
        : [];
      for (const name of compiled)
        assets.push({ absoluteSrc: resolve(TIMELINES, name), relativeDest: `timelines/${name}` });
    },
  },
  manifest: {
    name: '__MSG_extension_name__',
    description: '__MSG_extension_description__',
    default_locale: 'en',
    minimum_chrome_version: '116',
    // Without the second, the browser may evict a downloaded model, and does not tell the free space.
    permissions: ['storage', 'unlimitedStorage'],
    // A provider's address is asked for when the viewer chooses it, and it can be any address.
    optional_host_permissions: ['https://*/*', 'http://*/*'],
    content_security_policy: {
      extension_pages: "script-src 'self' 'wasm-unsafe-eval'; object-src 'self'",
    },
    commands: {
      explain: { suggested_key: { default: 'Alt+Shift+E' }, description: '__MSG_explain__' },
    },
  },
});
