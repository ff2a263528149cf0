import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { grantHosts } from '../../tools/browser/kept-hosts';
import { launchWithExtension } from '../../tools/browser/launch';

it("keeps a provider's permission from one start to the next, but not one that was withdrawn", async () => {
  const profile = mkdtempSync(join(tmpdir(), 'sidecaster-profile-'));
  onTestFinished(() => rmSync(profile, { recursive: true, force: true }));
  async function visit(origins: string[], expression: string) {
    const args = ['--host-resolver-rules=MAP * ~NOTFOUND'];
    const { context, extensionId } = await launchWithExtension({ headless: true, profile, args });
    try {
      if (origins.length > 0) await grantHosts(context, extensionId, origins);
      const page = await context.newPage();
      await page.goto(`chrome-extension://${extensionId}/manifest.json`);
      return await page.evaluate(expression);
    } finally {
      await context.close();
    }
  }

  const [withdrawn, ...kept] = ['https://openrouter.ai/*', 'http://localhost/*', 'https://api.openai.com/*'];
  await visit([withdrawn, ...kept], `chrome.permissions.remove({ origins: ['${withdrawn}'] })`);
  expect(await visit([], 'chrome.permissions.getAll().then(({ origins }) => origins.sort())')).toEqual([
    ...kept,
    'https://www.youtube.com/*',
  ]);
});
