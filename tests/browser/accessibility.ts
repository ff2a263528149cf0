import { join } from 'node:path';
import AXE from 'axe-core/axe.min.js?raw';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';

/** The narrowest panel, and a usual one of 400 px at 200% zoom. */
const LAYOUTS = [
  { colorScheme: 'light', width: 320, deviceScaleFactor: 1 },
  { colorScheme: 'dark', width: 200, deviceScaleFactor: 2 },
] as const;

const violationsIn = (page: Page) =>
  page.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ['violations'], preload: false });
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  });

const scrollsSideways = (page: Page) =>
  page.evaluate(() => document.documentElement.scrollWidth > document.documentElement.clientWidth);

/** With SIDECASTER_SCREENSHOTS set, that folder gets a picture of each layout. */
async function expectInEachLayout(page: Page, name: string, findFaults: () => Promise<string[]>) {
  const session = await page.context().newCDPSession(page);
  for (const { colorScheme, ...layout } of LAYOUTS) {
    // A popup grows with the zoom, and a tab is wide enough already.
    const size = page.url().includes('sidepanel') ? layout : { ...layout, width: 320 };
    await page.emulateMedia({ colorScheme });
    await session.send('Emulation.setDeviceMetricsOverride', {
      ...size,
      height: 1000 / size.deviceScaleFactor,
      mobile: false,
    });
    const faults = await findFaults();
    if (await scrollsSideways(page)) faults.push('scrolls sideways');
    const folder = process.env.SIDECASTER_SCREENSHOTS;
    if (folder) await page.screenshot({ path: join(folder, `${name}-${colorScheme}.png`), fullPage: true });
    expect.soft(faults, `${name}, ${colorScheme}, ${size.width} px`).toEqual([]);
  }
  await session.send('Emulation.clearDeviceMetricsOverride');
  await page.emulateMedia({ colorScheme: 'light' });
  await session.detach();
}

/** Nothing scrolls sideways. It is for a state that axe has passed in other words. */
export const expectFits = (page: Page, name: string) => expectInEachLayout(page, name, async () => []);

/** Axe finds nothing, and nothing scrolls sideways. */
export async function expectAccessible(page: Page, name: string) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${AXE}; null`);
  await expectInEachLayout(page, name, () => violationsIn(page));
}
