import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { describe, expect, test } from 'vitest';
import { PROJECT_ROOT } from '../../tools/browser/launch';
import { expectAccessible } from './accessibility';
import { useHarness } from './harness';
import { manifestIn, useUnpacked } from './packages';
import { expectText } from './panel-steps';

describe('the Chrome package, unpacked outside the checkout', () => {
  const extensionDir = useUnpacked('chrome');
  const harness = useHarness({ extensionDir, keepWelcome: true });
  const welcomePages = () => harness.context.pages().filter((page) => page.url().endsWith('/welcome.html'));

  test('asks for the fewest permissions', () => {
    const manifest = manifestIn(extensionDir);
    expect(manifest.permissions).toEqual(['storage', 'unlimitedStorage', 'sidePanel']);
    for (const key of ['host_permissions', 'web_accessible_resources', 'externally_connectable'])
      expect(manifest).not.toHaveProperty(key);
  });

  test('has a first-run page that axe passes', async () => {
    const [page] = welcomePages();
    await page.locator('kbd').first().waitFor();
    await expectAccessible(page, 'welcome');
  });

  test('leads from the first-run page to a card, and does not show that page again after an update', async () => {
    const [page] = welcomePages();
    expect(await page.getByRole('listitem').count()).toBe(3);
    expect(await page.locator('kbd').allInnerTexts()).toEqual(['Alt', 'Shift', 'E']);
    await page.setViewportSize({ width: 1000, height: 700 });
    await page.getByRole('link', { name: 'Watch a featured game' }).click();
    await page.waitForFunction(() => window.standIn);
    await page.evaluate(() => window.standIn.ready);
    await page.locator('.sidecaster-button').click();
    await expectText(await harness.panel(), 'card').toMatch(/18:48\s*Teamfight/i);

    await harness.reloadExtension();
    await harness.openPanel();
    expect(welcomePages()).toEqual([]);
    expect(harness.errors).toEqual([]);
  });
});

describe('the Firefox package', () => {
  const folder = useUnpacked('firefox');

  test('passes web-ext lint', async () => {
    const { stdout } = await promisify(execFile)(
      process.execPath,
      [
        'node_modules/web-ext/bin/web-ext.js',
        'lint',
        '--source-dir',
        folder,
        '--output',
        'json',
        '--no-config-discovery',
      ],
      { cwd: PROJECT_ROOT, env: { ...process.env, NO_UPDATE_NOTIFIER: '1' } },
    ).catch((failure) => failure);
    expect(JSON.parse(stdout).errors).toEqual([]);
  });
});
