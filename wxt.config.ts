import { existsSync, readdirSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { defineConfig } from 'wxt';
import { SENT_IN_LOOK_UPS, SENT_TO_PROVIDERS } from './lib/storage/data-consent';
import { leanContentScript } from './tools/browser/lean-content-script';
import { licenceAssets } from './tools/browser/licences';
import { manifestMessages } from './tools/browser/manifest-messages';
import { ownZod } from './tools/browser/own-zod';
import { splitInlineWasm } from './tools/browser/split-inline-wasm';
import { LIBRARY_DIR, libraryAssets, packagedCode } from './tools/models/packaged-code';

const TIMELINES = resolve('.index/timelines');
const isForStore = process.env.SIDECASTER_STORE === '1';

/** `tools/browser/eslint.platform.js` holds our code to these. Firefox's consent to data collection came in 140. */
const OLDEST_BROWSERS = { chrome: 131, firefox: 140 };

/** All that Mozilla's reviewers need to repeat the build. It is a list, so that no stray file is sent. */
const SOURCES = [
  '{components,entrypoints,lib,public}/**',
  // `npm ci` builds the command line too.
  '{cli,tools}/**/*.{ts,tsx,json,css}',
  '{package.json,package-lock.json,tsconfig.json,wxt.config.ts,.npmrc,LICENSE,NOTICE.md,README.md}',
  'docs/{install,local-models}.md',
  ...[TIMELINES, LIBRARY_DIR].map((folder) => `${relative('.', folder).replaceAll('\\', '/')}/**`),
];

const FIREFOX = {
  browser_specific_settings: {
    gecko: {
      id: '{6f0c3b52-8d1e-4a77-9c45-51dec457e201}',
      strict_min_version: `${OLDEST_BROWSERS.firefox}.0`,
      // Each is asked for when the viewer chooses a provider, or allows look-ups.
      data_collection_permissions: {
        required: ['none'],
        optional: [...SENT_TO_PROVIDERS, ...SENT_IN_LOOK_UPS],
      },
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
    build: {
      modulePreload: { polyfill: false },
      // Newer syntax is rewritten, in the libraries and the style sheets too.
      target: Object.entries(OLDEST_BROWSERS).map(([name, version]) => name + version),
    },
    // The same runtime for the processor and WebGPU, without the 10 MB of code that stands in for JSPI.
    resolve: { alias: { 'onnxruntime-web/webgpu': 'onnxruntime-web/jspi' } },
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
  zip: {
    artifactTemplate: `{{name}}-{{version}}-{{browser}}${isForStore ? '-store' : ''}.zip`,
    compressionLevel: 6,
    zipSources: false,
    excludeSources: ['**'],
    includeSources: SOURCES,
  },
  manifest: ({ browser }) => ({
    name: 'Sidecaster',
    description: '__MSG_description__',
    default_locale: 'en',
    ...(browser === 'firefox' ? FIREFOX : { minimum_chrome_version: String(OLDEST_BROWSERS.chrome) }),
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
