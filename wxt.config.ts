import { existsSync, readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { defineConfig } from 'wxt';
import { SENT_TO_PROVIDERS } from './lib/engines/remote/data-consent';
import { leanContentScript } from './tools/browser/lean-content-script';
import { licenceAssets } from './tools/browser/licences';
import { manifestMessages } from './tools/browser/manifest-messages';
import { ownZod } from './tools/browser/own-zod';
import { splitInlineWasm } from './tools/browser/split-inline-wasm';
import { libraryAssets, packagedCode } from './tools/models/packaged-code';

const TIMELINES = resolve('.index/timelines');
const isForStore = process.env.SIDECASTER_STORE === '1';

const FIREFOX = {
  browser_specific_settings: {
    gecko: {
      id: '{6f0c3b52-8d1e-4a77-9c45-51dec457e201}',
      strict_min_version: '140.0',
      // Asked for together with a provider's address, since that provider gets the frame and the key.
      data_collection_permissions: { required: ['none'], optional: [...SENT_TO_PROVIDERS] },
    },
  },
};

export default defineConfig({
  modules: ['@wxt-dev/module-react', '@wxt-dev/webextension-polyfill'],
  imports: false,
  manifestVersion: 3,
  // Builds that run side by side need folders of their own.
  outDir: process.env.SIDECASTER_OUT_DIR ?? '.output',
  vite: () => ({
    build: { modulePreload: { polyfill: false } },
    plugins: [ownZod()],
    worker: { format: 'es', plugins: () => [packagedCode(isForStore), splitInlineWasm()] },
  }),
  hooks: {
    'vite:build:extendConfig': leanContentScript,
    async 'build:publicAssets'(_, assets) {
      assets.push(...licenceAssets(), ...(await manifestMessages()));
      if (isForStore) assets.push(...(await libraryAssets()));
      const compiled = existsSync(TIMELINES)
        ? readdirSync(TIMELINES).filter((name) => name.endsWith('.gz'))
        : [];
      for (const name of compiled)
        assets.push({ absoluteSrc: resolve(TIMELINES, name), relativeDest: `timelines/${name}` });
    },
  },
  zip: { artifactTemplate: '{{name}}-{{version}}-{{browser}}.zip', zipSources: false, compressionLevel: 6 },
  manifest: ({ browser }) => ({
    name: 'Sidecaster',
    description: '__MSG_description__',
    default_locale: 'en',
    ...(browser === 'firefox' ? FIREFOX : { minimum_chrome_version: '116' }),
    // Without the second, the browser may evict a downloaded model, and does not tell the free space.
    permissions: ['storage', 'unlimitedStorage'],
    // A provider's address is asked for when the viewer chooses it, and it can be any address.
    optional_host_permissions: ['https://*/*', 'http://*/*'],
    content_security_policy: {
      extension_pages: "script-src 'self' 'wasm-unsafe-eval'; object-src 'self'",
    },
    commands: {
      explain: {
        // In Firefox on Windows and Linux, Alt+Shift+E opens the Edit menu.
        suggested_key: { default: browser === 'firefox' ? 'Alt+Shift+Q' : 'Alt+Shift+E' },
        description: '__MSG_explain__',
      },
    },
  }),
});
