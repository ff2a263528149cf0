import { chromium } from 'playwright-core';
import { expect, test } from 'vitest';
import { findBrowser } from './find-browser';

const on = (platform, env, installed) =>
  findBrowser({ platform, env, exists: (path) => installed.includes(path) });

test.each([
  ['linux', { PATH: '/bin:/snap/bin' }, '/snap/bin/chromium'],
  ['darwin', { HOME: '/Users/a' }, '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome'],
  ['win32', { 'PROGRAMFILES(X86)': 'C:\\Apps' }, 'C:\\Apps\\Microsoft\\Edge\\Application\\msedge.exe'],
])("on %s an installed browser comes before Playwright's", (platform, env, path) => {
  expect(on(platform, env, [chromium.executablePath(), path])).toBe(path);
  expect(on(platform, env, [chromium.executablePath()])).toBe(chromium.executablePath());
  expect(on(platform, env, [])).toBeNull();
});

test('SIDECASTER_BROWSER wins, and a wrong one is an error', () => {
  const env = { SIDECASTER_BROWSER: '/opt/mine' };
  expect(on('linux', env, ['/usr/bin/chromium', '/opt/mine'])).toBe('/opt/mine');
  expect(() => on('linux', env, ['/usr/bin/chromium'])).toThrow('/opt/mine');
});
