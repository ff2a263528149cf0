import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { launch, type Browser } from 'puppeteer-core';

export interface FirefoxOptions {
  prefs: Record<string, unknown>;
  /** An X display. Without one, it is headless. */
  display?: string;
}

export interface Firefox {
  browser: Browser;
  /** Evaluates an expression in the browser's own window, where its sidebar and its prompts are. */
  inChrome(expression: string): Promise<unknown>;
}

interface Bidi {
  send<Result>(method: string, params: object): Promise<{ result: Result }>;
}

type Evaluated =
  { type: 'success'; result: { value: string } } | { type: 'exception'; exceptionDetails: { text: string } };

/** The path of Firefox, or null when it is not installed. */
export function findFirefox(): string | null {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const places = [
    process.env.SIDECASTER_FIREFOX,
    ...['firefox-esr', 'firefox'].flatMap((name) => folders.map((folder) => join(folder, name))),
    '/Applications/Firefox.app/Contents/MacOS/firefox',
    join(process.env.PROGRAMFILES ?? '', 'Mozilla Firefox/firefox.exe'),
  ];
  return places.find((path) => path && existsSync(path)) ?? null;
}

/** Starts Firefox with a throwaway profile. Playwright drives only a patched build, so this is Puppeteer. */
export async function launchFirefox({ prefs, display }: FirefoxOptions): Promise<Firefox> {
  const executablePath = findFirefox();
  if (!executablePath) throw new Error('Firefox is not installed. Set SIDECASTER_FIREFOX to its path.');
  const browser = await launch({
    browser: 'firefox',
    executablePath,
    headless: !display,
    env: { ...process.env, ...(display && { DISPLAY: display, WAYLAND_DISPLAY: '' }) },
    args: ['--remote-allow-system-access', '--width=1440', '--height=900'],
    acceptInsecureCerts: true,
    defaultViewport: null,
    extraPrefsFirefox: prefs,
    timeout: 90_000,
  });
  const bidi = (browser as Browser & { connection: Bidi }).connection;
  const tree = await bidi.send<{ contexts: { context: string }[] }>('browsingContext.getTree', {
    'moz:scope': 'chrome',
  });

  async function inChrome(expression: string): Promise<unknown> {
    const { result } = await bidi.send<Evaluated>('script.evaluate', {
      expression: `(async () => JSON.stringify((await (${expression})) ?? null))()`,
      target: { context: tree.result.contexts[0]!.context },
      awaitPromise: true,
    });
    if (result.type === 'exception') throw new Error(result.exceptionDetails.text);
    return JSON.parse(result.result.value);
  }
  return { browser, inChrome };
}
