import type { Locator, Page } from 'playwright-core';
import { STAND_IN_HOST, watchPath, type PageOptions } from './page-api';

/** A tab on the stand-in, driven as a viewer would. Times are video time, in seconds. */
export interface WatchTab {
  page: Page;
  /** The extension's button in the player. */
  button: Locator;
  clickExplain(): Promise<void>;
  seek(time: number): Promise<void>;
  play(): Promise<void>;
  pause(): Promise<void>;
  currentTime(): Promise<number>;
  /** In-page navigation: to a video, or with null to the home page. */
  navigate(videoId: string | null, options?: PageOptions): Promise<void>;
  startAdvert(): Promise<void>;
  endAdvert(): Promise<void>;
  openMiniplayer(): Promise<void>;
  buildControls(): Promise<void>;
}

const pathOf = (videoId: string | null, options?: PageOptions): string =>
  videoId === null ? '/' : watchPath(videoId, options);

/** Loads a video's page, or with null the home page, and waits for its first frame. */
export async function openWatchTab(
  page: Page,
  videoId: string | null,
  options?: PageOptions,
): Promise<WatchTab> {
  await page.goto(`https://${STAND_IN_HOST}${pathOf(videoId, options)}`);
  await page.evaluate(() => window.standIn.ready);
  const button = page.locator('#movie_player .sidecaster-button');
  return {
    page,
    button,
    clickExplain: () => button.click(),
    seek: (time) => page.evaluate((to) => window.standIn.seek(to), time),
    play: () => page.evaluate(() => window.standIn.play()),
    pause: () => page.evaluate(() => window.standIn.pause()),
    currentTime: () =>
      page.locator('video.html5-main-video').evaluate((video: HTMLVideoElement) => video.currentTime),
    navigate: (to, toOptions) =>
      page.evaluate((path) => window.standIn.navigate(path), pathOf(to, toOptions)),
    startAdvert: () => page.evaluate(() => window.standIn.startAdvert()),
    endAdvert: () => page.evaluate(() => window.standIn.endAdvert()),
    openMiniplayer: () => page.evaluate(() => window.standIn.openMiniplayer()),
    buildControls: () => page.evaluate(() => window.standIn.buildControls()),
  };
}
