import { join } from 'node:path';
import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';

/** The narrowest panel, and a usual one of 400 px at 200% zoom. */
const LAYOUTS = [
  { colorScheme: 'light', width: 320, deviceScaleFactor: 1 },
  { colorScheme: 'dark', width: 200, deviceScaleFactor: 2 },
] as const;

/** Axe finds nothing and nothing scrolls sideways. With SIDECASTER_SCREENSHOTS set, that folder gets pictures. */
export async function expectAccessible(page: Page, name: string) {
  const session = await page.context().newCDPSession(page);
  await page.evaluate(axe.source);
  for (const { colorScheme, ...layout } of LAYOUTS) {
    // A popup grows with the zoom, and a tab is wide enough already.
    const size = page.url().includes('sidepanel') ? layout : { ...layout, width: 320 };
    await page.emulateMedia({ colorScheme });
    await session.send('Emulation.setDeviceMetricsOverride', {
      ...size,
      height: 1000 / size.deviceScaleFactor,
      mobile: false,
    });
    const found = await page.evaluate(async () => {
      const { violations } = await window.axe.run({ resultTypes: ['violations'], preload: false });
      const { scrollWidth, clientWidth } = document.documentElement;
      return [
        ...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        ...(scrollWidth > clientWidth ? ['scrolls sideways'] : []),
      ];
    });
    const folder = process.env.SIDECASTER_SCREENSHOTS;
    if (folder) await page.screenshot({ path: join(folder, `${name}-${colorScheme}.png`), fullPage: true });
    expect.soft(found, `${name}, ${colorScheme}, ${size.width} px`).toEqual([]);
  }
  await session.send('Emulation.clearDeviceMetricsOverride');
  await page.emulateMedia({ colorScheme: 'light' });
  await session.detach();
}
