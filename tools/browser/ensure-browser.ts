import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { findBrowser } from './find-browser';

function run(command: string, ...args: string[]): void {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  spawnSync(command, args, { env, stdio: ['ignore', process.stderr, process.stderr] });
}

function downloadPlaywrightChromium(): void {
  const playwright = dirname(createRequire(import.meta.url).resolve('playwright-core/package.json'));
  // The headless shell cannot run extensions.
  run(process.execPath, join(playwright, 'cli.js'), 'install', 'chromium', '--no-shell');
}

function installDebianChromium(): void {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return;
  run('apt-get', 'update');
  run('apt-get', 'install', '--yes', '--no-install-recommends', 'chromium');
}

/** The path of a Chromium-based browser, installing one if there is none. */
export function ensureBrowser(): string {
  const installed = findBrowser();
  if (installed) return installed;

  process.stderr.write('No Chromium, Chrome, Edge or Brave was found. Installing Chromium.\n');
  for (const install of [downloadPlaywrightChromium, installDebianChromium]) {
    install();
    const path = findBrowser();
    if (path) return path;
  }
  throw new Error(
    'Could not install a browser. Install Chromium, Chrome, Edge or Brave, or set SIDECASTER_BROWSER to the path of one.',
  );
}
