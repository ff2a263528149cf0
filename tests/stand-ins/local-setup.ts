import type { Page } from 'playwright-core';
import { beforeEach, expect, vi } from 'vitest';
import { formatClock } from '../../lib/match/clock';
import type { VideoOptions } from '../../tools/demo/video-script';
import { DEFAULT_GAME_START, type Harness } from '../browser/harness';

const VIDEO = 'xZLFVV2qxQQ';
export const VISION_MODEL = 'Qwen3.5 2B Vision';
export const CPU_MODEL = 'SmolLM2 360M';

/** Each test starts with no model chosen or stored, and no cards. */
export function startAfresh(harness: Harness) {
  beforeEach(async () => {
    await harness.reset();
    const page = await harness.barePage();
    await page.evaluate(`(async () => {
      await chrome.storage.local.clear();
      for (const name of await caches.keys()) await caches.delete(name);
      for (const { name } of await indexedDB.databases()) indexedDB.deleteDatabase(name);
    })()`);
  });
}

/** The popup's page, and a model's row in it. */
export async function openModelRow(
  harness: Harness,
  name: string,
  prepare?: (popup: Page) => Promise<unknown>,
) {
  const popup = await harness.openPopup();
  await prepare?.(popup);
  await popup.getByRole('radio', { name: 'On device' }).check();
  await popup.getByTestId('computer').waitFor();
  const row = popup.getByRole('listitem', { name, exact: true });
  if (!(await row.isVisible())) await popup.getByText(/more models?$/).click();
  return { popup, row };
}

/** Presses Download, as a viewer does. That opens the panel. */
export async function startDownload(harness: Harness, name: string) {
  const { popup, row } = await openModelRow(harness, name);
  await row.getByRole('button', { name: /Download|Resume/ }).click();
  return { popup, row, panel: await harness.panel() };
}

export async function downloadModel(harness: Harness, name: string, timeout = 60_000) {
  const { popup, row, panel } = await startDownload(harness, name);
  await row.getByText('In use').waitFor({ timeout });
  await popup.close();
  return panel;
}

/** Clicks on a moment of a featured game, and types its clock if the picture does not give it. */
export async function explainMoment(harness: Harness, gameSeconds = 978, video?: VideoOptions) {
  const tab = await harness.openWatchPage(VIDEO, { time: DEFAULT_GAME_START + gameSeconds + 0.5, video });
  await tab.clickExplain();
  const panel = await harness.panel();
  const field = panel.getByPlaceholder('12:34');
  await field.or(panel.getByTestId('clock').getByText(formatClock(gameSeconds))).waitFor();
  if (await field.isVisible()) {
    await field.fill(formatClock(gameSeconds));
    await field.press('Enter');
  }
  return tab;
}

/** The card's take, once the model has finished it. */
export async function finishedText(panel: Page, author: string, timeout = 60_000) {
  const card = panel.getByTestId('card');
  await expect
    .poll(() => panel.getByTestId('take-byline').allInnerTexts(), { timeout })
    .toEqual([expect.stringContaining(`${author} ·`)]);
  await expect.poll(() => card.getAttribute('data-status'), { timeout }).toBe('done');
  return panel.getByTestId('take-text').innerText();
}

export const modelWorkers = (panel: Page) =>
  panel.workers().filter((worker) => /(transformers|webllm)-worker/.test(worker.url()));

export const modelWorker = (panel: Page) => vi.waitUntil(() => modelWorkers(panel).at(-1), 30_000);
