import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { chromium, type BrowserContext, type CDPSession } from 'playwright-core';
import { ensureBrowser } from './ensure-browser';
import { grantHosts, keptHosts } from './kept-hosts';
import { waitForPage } from './wait-for-page';

export const PROJECT_ROOT = resolve(import.meta.dirname, '../..');
export const OUT_DIR = resolve(PROJECT_ROOT, process.env.SIDECASTER_OUT_DIR ?? '.output');
export const EXTENSION_DIR = join(OUT_DIR, 'chrome-mv3');

export interface LaunchOptions {
  headless: boolean;
  args?: string[];
  /** A folder that keeps settings and permissions between runs. Without one, the profile is thrown away. */
  profile?: string;
  /** Left out, the system's. */
  colorScheme?: 'light' | 'dark';
  /** An X display other than the current one. */
  display?: string;
  sandbox?: boolean;
  /** An unpacked extension other than the build. */
  extensionDir?: string;
  /** Leaves open the page that an install opens. */
  keepWelcome?: boolean;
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
  const path = options.extensionDir ?? EXTENSION_DIR;
  if (!existsSync(join(path, 'manifest.json'))) {
    throw new Error(`There is no extension in ${path}. Run "npm run build" first.`);
  }
  // A side panel is born as a DevTools target of type "other", which Playwright otherwise ignores.
  process.env.PW_CHROMIUM_ATTACH_TO_OTHER = '1';

  const hostsBefore = options.profile ? keptHosts(options.profile) : undefined;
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
    const load = () => devtools.send('Extensions.loadUnpacked', { path });
    const { id } = await load();
    // It would otherwise come to the front at some moment of the first visit. A kept profile may not open it.
    const welcome = await waitForPage(context, /\/welcome\.html$/, options.profile ? 2000 : undefined);
    // Closed while it fetches the locale's strings, it leaves every later page of the extension without them.
    await welcome?.getByRole('heading', { level: 1 }).waitFor();
    if (!options.keepWelcome) await welcome?.close();
    // A kept profile runs the service worker of an earlier build until the extension is reloaded.
    if (options.profile) await load();
    // Each start installs the extension anew, which keeps its storage but not what the viewer has allowed.
    const origins = hostsBefore?.get(id);
    if (origins) await grantHosts(context, id, origins);
    return { context, devtools, extensionId: id, reloadExtension: async () => void (await load()) };
  } catch (error) {
    await context.close();
    throw error;
  }
}
