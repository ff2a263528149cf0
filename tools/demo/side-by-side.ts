import type { Page } from 'playwright-core';
import { PNG } from 'pngjs';

const GAP = 1;
const FILL = [0x26, 0x2d, 0x39, 0xff];

/** One PNG of a page and its panel. A headless browser has no window to photograph. */
export async function sideBySide(page: Page, panel: Page): Promise<Buffer> {
  const left = PNG.sync.read(await page.screenshot());
  const right = PNG.sync.read(await panel.screenshot());
  // The panel is shorter by its title bar.
  const height = Math.min(left.height, right.height);
  const both = new PNG({ width: left.width + GAP + right.width, height });
  both.data.fill(Uint8Array.from(FILL));
  PNG.bitblt(left, both, 0, 0, left.width, height, 0, 0);
  PNG.bitblt(right, both, 0, 0, right.width, height, left.width + GAP, 0);
  return PNG.sync.write(both);
}
