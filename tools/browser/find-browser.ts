import { existsSync } from 'node:fs';
import { posix, win32 } from 'node:path';
import { chromium } from 'playwright-core';

export interface Machine {
  platform: NodeJS.Platform;
  env: NodeJS.ProcessEnv;
  exists: (path: string) => boolean;
}

const THIS_MACHINE: Machine = { platform: process.platform, env: process.env, exists: existsSync };

/** In order of preference. */
const BROWSERS = [
  { commands: ['chromium', 'chromium-browser'], app: 'Chromium', exe: 'Chromium/Application/chrome.exe' },
  {
    commands: ['google-chrome', 'google-chrome-stable'],
    app: 'Google Chrome',
    exe: 'Google/Chrome/Application/chrome.exe',
  },
  {
    commands: ['microsoft-edge', 'microsoft-edge-stable'],
    app: 'Microsoft Edge',
    exe: 'Microsoft/Edge/Application/msedge.exe',
  },
  {
    commands: ['brave-browser', 'brave'],
    app: 'Brave Browser',
    exe: 'BraveSoftware/Brave-Browser/Application/brave.exe',
  },
];

function usualPlaces({ platform, env }: Machine): string[] {
  if (platform === 'win32') {
    const roots = [env.LOCALAPPDATA, env.PROGRAMFILES, env['PROGRAMFILES(X86)']];
    return BROWSERS.flatMap(({ exe }) => roots.flatMap((root) => (root ? win32.join(root, exe) : [])));
  }
  if (platform === 'darwin') {
    const roots = ['/Applications', posix.join(env.HOME ?? '/', 'Applications')];
    return BROWSERS.flatMap(({ app }) => roots.map((root) => `${root}/${app}.app/Contents/MacOS/${app}`));
  }
  const folders = [...(env.PATH ?? '').split(':').filter(Boolean), '/usr/bin'];
  return BROWSERS.flatMap(({ commands }) =>
    commands.flatMap((command) => folders.map((folder) => posix.join(folder, command))),
  );
}

/** The path of a Chromium-based browser, or null when none is installed. */
export function findBrowser(machine: Machine = THIS_MACHINE): string | null {
  const chosen = machine.env.SIDECASTER_BROWSER;
  if (chosen) {
    if (machine.exists(chosen)) return chosen;
    throw new Error(`SIDECASTER_BROWSER is set to ${chosen}, which does not exist.`);
  }
  return [...usualPlaces(machine), chromium.executablePath()].find((path) => machine.exists(path)) ?? null;
}
