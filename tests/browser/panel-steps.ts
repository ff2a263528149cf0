import type { Page } from 'playwright-core';
import { afterEach, beforeAll, expect } from 'vitest';
import type { VideoOptions } from '../../tools/demo/video-script';
import { secondsOf } from '../games';
import { DEFAULT_GAME_START, type Harness, type WatchTab } from './harness';

/** FNC v IG, and FNC v SKT. */
export const FINAL = 'xZLFVV2qxQQ';
export const GROUPS = '4bUZPrRXeZc';

/** The video time at which a stand-in shows a clock, a little way into its second. */
export const videoTimeAt = (clock: string) => DEFAULT_GAME_START + secondsOf(clock) + 0.3;

/** Empty if the element does not come within a second. The reading itself has no limit, as a busy page answers late. */
export async function textOf(panel: Page, id: string) {
  const element = panel.getByTestId(id).first();
  await element.waitFor({ state: 'attached', timeout: 1000 }).catch(() => {});
  const [text = ''] = await element.allInnerTexts().catch(() => []);
  return text;
}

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

/** Plays to a video time and pauses there. The video waits for each of the panel's looks, however busy the machine is. */
export async function playTo(harness: Harness, tab: WatchTab, time: number) {
  async function play(until) {
    const video = document.querySelector('video.html5-main-video');
    const { prototype } = CanvasRenderingContext2D;
    const { drawImage } = prototype;
    let seenAt = video.currentTime;
    prototype.drawImage = function (...args) {
      seenAt = video.currentTime;
      drawImage.apply(this, args);
    };
    await video.play();
    while (video.currentTime < until) {
      video.playbackRate = video.currentTime - seenAt < 0.6 ? 1 : 0;
      await new Promise((next) => setTimeout(next, 25));
    }
    video.pause();
    video.playbackRate = 1;
    prototype.drawImage = drawImage;
  }
  await harness.inContentScript(tab.page, `(${play})(${time})`);
  await tab.seek(time);
}

export async function typeClock(panel: Page, typed: string) {
  await panel.getByLabel(/^The game clock/).fill(typed);
  await panel.keyboard.press('Enter');
}

/** After each test: no uncaught error, and no game, sync or card left for the next. Settings and keys stay. */
export function forgetVideosAfterEach(harness: Harness) {
  beforeAll(async () => void (await harness.barePage()));
  afterEach(async () => {
    const errors = [...harness.errors];
    await harness.reset();
    const page = await harness.barePage();
    await page.evaluate(() =>
      Promise.all(
        ['syncs', 'history', 'links', 'games', 'look-ups', 'pace', 'patch-names'].map(
          (name) => new Promise((done) => (indexedDB.deleteDatabase(name).onsuccess = done)),
        ),
      ),
    );
    expect(errors).toEqual([]);
  });
}

export const setLookUps = (harness: Harness, lookUps: boolean) => changeSettings(harness, { lookUps });

export async function changeSettings(harness: Harness, change: object) {
  const page = await harness.barePage();
  await page.evaluate(async (change) => {
    const { settings } = await chrome.storage.local.get('settings');
    await chrome.storage.local.set({ settings: { ...settings, ...change } });
  }, change);
}
