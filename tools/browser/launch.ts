import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { chromium, type BrowserContext, type CDPSession } from 'playwright-core';
import { ensureBrowser } from './ensure-browser';

export const PROJECT_ROOT = resolve(import.meta.dirname, '../..');
export const OUT_DIR = resolve(PROJECT_ROOT, process.env.SIDECASTER_OUT_DIR ?? '.output');
export const EXTENSION_DIR = join(OUT_DIR, 'chrome-mv3');

export interface LaunchOptions {
  headless: boolean;
  args?: string[];
  /** A folder that keeps settings between runs. Without one, the profile is thrown away. */
  profile?: string;
  /** Left out, the system's. */
  colorScheme?: 'light' | 'dark';
  /** An X display other than the current one. */
  display?: string;
  sandbox?: boolean;
}

export interface ExtensionBrowser {
  context: BrowserContext;
  /** A DevTools session with the browser itself. */
  devtools: CDPSession;
  extensionId: string;
  /** Loads the extension again, as an update does: scripts in open pages are orphaned. */
  reloadExtension(): Promise<void>;
}

/** Starts a browser with the built extension loaded. */
export async function launchWithExtension(options: LaunchOptions): Promise<ExtensionBrowser> {
  if (!existsSync(join(EXTENSION_DIR, 'manifest.json'))) {
    throw new Error(`There is no extension in ${EXTENSION_DIR}. Run "npm run build" first.`);
  }
  // A side panel is born as a DevTools target of type "other", which Playwright otherwise ignores.
  process.env.PW_CHROMIUM_ATTACH_TO_OTHER = '1';

  const context = await chromium.launchPersistentContext(options.profile ?? '', {
    executablePath: ensureBrowser(),
    headless: options.headless,
    viewport: null,
    colorScheme: options.colorScheme ?? null,
    chromiumSandbox: options.sandbox,
    env: options.display ? { ...process.env, DISPLAY: options.display, WAYLAND_DISPLAY: '' } : undefined,
    ignoreDefaultArgs: ['--disable-extensions'],
    args: ['--enable-unsafe-extension-debugging', '--window-size=1440,900', ...(options.args ?? [])],
  });
  try {
    const devtools = await context.browser()!.newBrowserCDPSession();
    // Branded Chrome ignores --load-extension from version 137. This works there too.
    const load = () => devtools.send('Extensions.loadUnpacked', { path: EXTENSION_DIR });
    const { id } = await load();
    // A kept profile runs the service worker of an earlier build until the extension is reloaded.
    if (options.profile) await load();
    return { context, devtools, extensionId: id, reloadExtension: async () => void (await load()) };
  } catch (error) {
    await context.close();
    throw error;
  }
}
