import type { Page } from 'playwright-core';
import { afterEach, expect } from 'vitest';
import type { VideoOptions } from '../../tools/demo/video-script';
import { secondsOf } from '../games';
import { DEFAULT_GAME_START, type Harness } from './harness';

/** FNC v IG, and FNC v SKT. */
export const FINAL = 'xZLFVV2qxQQ';
export const GROUPS = '4bUZPrRXeZc';

/** The video time at which a stand-in shows a clock, a little way into its second. */
export const videoTimeAt = (clock: string) => DEFAULT_GAME_START + secondsOf(clock) + 0.3;

export const textOf = (panel: Page, id: string) =>
  panel
    .getByTestId(id)
    .first()
    .innerText({ timeout: 1000 })
    .catch(() => '');

export const expectText = (panel: Page, id: string) => expect.poll(() => textOf(panel, id));

export const cardIn = (panel: Page, status = 'done') =>
  panel.locator(`[data-testid=card][data-status=${status}]`);

/** Opens a paused video at a game clock and clicks the player's button. */
export async function askAt(
  harness: Harness,
  clock: string,
  { videoId = FINAL, video = {} as VideoOptions } = {},
) {
  const tab = await harness.openWatchPage(videoId, { time: videoTimeAt(clock), video });
  await tab.clickExplain();
  return { tab, panel: await harness.panel() };
}

export async function typeClock(panel: Page, typed: string) {
  await panel.getByLabel(/^The game clock/).fill(typed);
  await panel.keyboard.press('Enter');
}

/** After each test: no uncaught error, and no game, sync or card left for the next. Settings and keys stay. */
export function forgetVideosAfterEach(harness: Harness) {
  afterEach(async () => {
    const errors = [...harness.errors];
    await harness.reset();
    const page = await harness.openExtensionPage('manifest.json');
    await page.evaluate(() =>
      Promise.all(
        ['syncs', 'history', 'links', 'games', 'look-ups', 'pace', 'patch-names'].map(
          (name) => new Promise((done) => (indexedDB.deleteDatabase(name).onsuccess = done)),
        ),
      ),
    );
    await page.close();
    expect(errors).toEqual([]);
  });
}

export const setLookUps = (harness: Harness, lookUps: boolean) => changeSettings(harness, { lookUps });

export async function changeSettings(harness: Harness, change: object) {
  const page = await harness.openExtensionPage('manifest.json');
  await page.evaluate(async (change) => {
    const { settings } = await chrome.storage.local.get('settings');
    await chrome.storage.local.set({ settings: { ...settings, ...change } });
  }, change);
  await page.close();
}
