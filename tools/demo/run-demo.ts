import { writeFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import type { BrowserContext, Page } from 'playwright-core';
import { launchWithExtension, OUT_DIR, type LaunchOptions } from '../browser/launch';
import { startLoopbackServer } from '../browser/loopback-server';
import { waitForSidePanel } from '../browser/side-panel';
import { untilClosed } from '../browser/until-closed';
import { STAND_IN_HOST, watchPath } from './page-api';
import { sideBySide } from './side-by-side';
import { mountStandIn } from './stand-in';
import { NO_DATA_VIDEO } from './video-catalogue';
import { DEFAULT_GAME_START } from './video-script';
import { openWatchTab } from './watch-tab';

/** FNC v IG in the final of Worlds 2018. Baron falls at 24:29. */
const DEMO_VIDEO = 'xZLFVV2qxQQ';
const OPENS_AT = DEFAULT_GAME_START + 24 * 60 + 15;
const HEADLESS_CLICK_AT = DEFAULT_GAME_START + 25 * 60;

const firstTab = async (context: BrowserContext): Promise<Page> => context.pages()[0] ?? context.newPage();

/** `hosts` go to the stand-in for as long as `visit` takes. */
async function withStandIn(
  hosts: string,
  options: LaunchOptions,
  visit: (page: Page) => Promise<void>,
): Promise<void> {
  const server = await startLoopbackServer();
  let context: BrowserContext | undefined;
  try {
    mountStandIn(server);
    // --test-type spares the viewer a warning bar about the resolver rules.
    const args = [...server.browserFlags(hosts), '--test-type'];
    ({ context } = await launchWithExtension({ ...options, args }));
    await visit(await firstTab(context));
  } finally {
    await context?.close();
    await server.close();
  }
}

async function stayOn(page: Page, url: string): Promise<void> {
  const closed = untilClosed(page.context());
  await page.goto(url, { waitUntil: 'commit' });
  console.error(
    'The browser is open. Press "Explain this moment" in the player. Close the browser to finish.',
  );
  await closed;
}

/** Only YouTube is stood in for, so that model providers can still be reached. */
export const showDemo = (): Promise<void> =>
  withStandIn(STAND_IN_HOST, { headless: false, profile: join(OUT_DIR, 'profiles/demo') }, (page) => {
    console.error('The first video in the list has no match data, and gets its cards from the screen.');
    return stayOn(
      page,
      `https://${STAND_IN_HOST}${watchPath(DEMO_VIDEO, { time: OPENS_AT, autoplay: true })}`,
    );
  });

async function printCard(panel: Page, kind: string, title: string): Promise<void> {
  const card = panel.locator(`[data-testid=${kind}][data-status=done]`).first();
  await card.waitFor().catch(async () => {
    throw new Error(`The panel gave no commentary. It says: ${await panel.locator('body').innerText()}`);
  });
  const [headline, text] = await Promise.all(
    ['headline', 'commentary'].map((id) => card.getByTestId(id).innerText()),
  );
  console.log(`\n${title}: ${headline}\n\n${text}\n`);
}

export const printDemo = (): Promise<void> =>
  withStandIn('*', { headless: true, colorScheme: 'dark' }, async (page) => {
    console.error('There is no display, so the demo runs headless.');
    const tab = await openWatchTab(page, DEMO_VIDEO, { time: OPENS_AT });
    await tab.seek(HEADLESS_CLICK_AT);
    await tab.clickExplain();

    const panel = await waitForSidePanel(page.context());
    await printCard(panel, 'card', 'From the match record');
    await panel.getByTestId('evidence').waitFor();
    const screenshot = join(OUT_DIR, 'demo.png');
    await writeFile(screenshot, await sideBySide(page, panel));

    await tab.navigate(NO_DATA_VIDEO, { time: HEADLESS_CLICK_AT });
    await tab.clickExplain();
    await printCard(panel, 'screen-card', 'From the screen, on a video with no match data');
    console.error(`Screenshot: ${relative(process.cwd(), screenshot)}`);
  });

export async function showYouTube(url: string): Promise<void> {
  const { context } = await launchWithExtension({
    headless: false,
    // Not the demo's profile, which remembers clocks that are wrong for the real videos.
    profile: join(OUT_DIR, 'profiles/youtube'),
    // Chromium refuses to start sandboxed as root.
    sandbox: process.getuid?.() !== 0,
  });
  try {
    await stayOn(await firstTab(context), url);
  } finally {
    await context.close();
  }
}
