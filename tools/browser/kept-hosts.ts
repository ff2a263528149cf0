import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserContext } from 'playwright-core';

interface ExtensionPreferences {
  active_permissions?: { explicit_host?: string[] };
}

/** The hosts that each extension was allowed when this profile last closed, by its id. */
export function keptHosts(profile: string): Map<string, string[]> {
  // Windows and macOS keep them in the second.
  const files = ['Preferences', 'Secure Preferences'].map((name) => join(profile, 'Default', name));
  const extensions = files.filter(existsSync).flatMap((file) => {
    try {
      return Object.entries<ExtensionPreferences>(
        JSON.parse(readFileSync(file, 'utf8')).extensions?.settings ?? {},
      );
    } catch {
      // The browser replaces a damaged file.
      return [];
    }
  });
  return new Map(
    extensions.flatMap(([id, { active_permissions: active }]) =>
      active?.explicit_host?.length ? [[id, active.explicit_host]] : [],
    ),
  );
}

/** Gives an extension optional hosts, with no prompt: the browser shows none for a host allowed in its settings. */
export async function grantHosts(
  context: BrowserContext,
  extensionId: string,
  origins: string[],
): Promise<void> {
  const page = await context.newPage();
  await page.goto('chrome://extensions');
  for (const origin of origins)
    await page.evaluate(
      `chrome.developerPrivate.addHostPermission('${extensionId}', ${JSON.stringify(origin)})`,
    );
  await page.goto(`chrome-extension://${extensionId}/manifest.json`);
  await page.evaluate(`chrome.permissions.request(${JSON.stringify({ origins })})`);
  await page.close();
}
