// Records the README's animation on the demo page. It needs ffmpeg and a build:
// `npm run build && npx tsx tools/demo/record-animation.ts`
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { PNG } from 'pngjs';
import type { browser } from 'wxt/browser';
import { launchWithExtension, PROJECT_ROOT } from '../browser/launch';
import { startLoopbackServer } from '../browser/loopback-server';
import { waitForSidePanel } from '../browser/side-panel';
import { sideBySide } from './side-by-side';
import { mountStandIn } from './stand-in';
import { DEFAULT_GAME_START } from './video-script';
import { openWatchTab } from './watch-tab';

declare const chrome: typeof browser;

const OUTPUT = join(PROJECT_ROOT, 'docs/demo.gif');
/** FNC v IG in the final of Worlds 2018, as a teamfight ends. */
const VIDEO = 'xZLFVV2qxQQ';
const CLICK_AT = DEFAULT_GAME_START + 25 * 60;
const LEAD_IN_FRAMES = 18;
const POINTER_STARTS = { x: 720, y: 420 };

interface Shot {
  png: Buffer;
  seconds: number;
}

/** A screenshot has no mouse pointer, so a ring stands for it. */
async function drawPointer(page: Page, x: number, y: number, isPressed = false): Promise<void> {
  await page.mouse.move(x, y);
  const style = `position: fixed; left: ${x - 22}px; top: ${y - 22}px; width: 44px; height: 44px; z-index: 9999;
    box-sizing: border-box; border: 3px solid #e9c268; border-radius: 50%; pointer-events: none;
    background: #e9c268${isPressed ? '99' : '22'}`;
  await page.evaluate((css) => {
    const ring =
      document.getElementById('pointer') ?? document.body.appendChild(document.createElement('div'));
    ring.id = 'pointer';
    ring.style.cssText = css;
  }, style);
}

async function changeLanguage(panel: Page, language: string): Promise<void> {
  await panel.evaluate(async (code) => {
    const { settings = { version: 2 } } = await chrome.storage.local.get<{ settings?: object }>('settings');
    await chrome.storage.local.set({ settings: { ...settings, language: code } });
  }, language);
  await panel.locator(`html[lang=${language}]`).waitFor();
}

async function record(page: Page): Promise<Shot[]> {
  const shots: Shot[] = [];
  const tab = await openWatchTab(page, VIDEO, { time: CLICK_AT - LEAD_IN_FRAMES });
  const box = (await tab.button.boundingBox())!;
  const target = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  for (let frame = 0; frame <= LEAD_IN_FRAMES; frame++) {
    const left = (1 - frame / LEAD_IN_FRAMES) ** 2;
    const along = (axis: 'x' | 'y'): number => target[axis] + left * (POINTER_STARTS[axis] - target[axis]);
    await tab.seek(CLICK_AT - LEAD_IN_FRAMES + frame);
    await drawPointer(page, along('x'), along('y'));
    shots.push({ png: await page.screenshot(), seconds: 0.12 });
  }
  await drawPointer(page, target.x, target.y, true);
  shots.push({ png: await page.screenshot(), seconds: 0.6 });
  await tab.clickExplain();
  await page.locator('#pointer').evaluate((ring) => ring.remove());

  const panel = await waitForSidePanel(page.context());
  await panel.getByTestId('evidence').waitFor();
  const hold = async (seconds: number): Promise<void> => {
    // The card fades in.
    await panel.waitForTimeout(1000);
    shots.push({ png: await sideBySide(page, panel), seconds });
  };
  await hold(5);
  await changeLanguage(panel, 'ko');
  await hold(3);
  return shots;
}

/** The page alone is a little larger than the page with its panel, and every frame must be one size. */
function cropped(png: Buffer, { width, height }: PNG): Buffer {
  const [whole, part] = [PNG.sync.read(png), new PNG({ width, height })];
  PNG.bitblt(whole, part, (whole.width - width) >> 1, 0, width, height, 0, 0);
  return PNG.sync.write(part);
}

function writeGif(shots: Shot[]): void {
  const folder = mkdtempSync(join(tmpdir(), 'sidecaster-animation-'));
  try {
    const size = PNG.sync.read(shots.at(-1)!.png);
    const list = shots.map(({ png, seconds }, index) => {
      writeFileSync(join(folder, `${index}.png`), cropped(png, size));
      return `file ${index}.png\nduration ${seconds}\n`;
    });
    writeFileSync(join(folder, 'list.txt'), list.join(''));
    const input = ['-f', 'concat', '-i', 'list.txt'];
    const palette = ['-vf', 'split[a][b];[a]palettegen=stats_mode=diff[p];[b][p]paletteuse=dither=none'];
    const timing = ['-fps_mode', 'vfr', '-final_delay', String(100 * shots.at(-1)!.seconds)];
    execFileSync('ffmpeg', ['-v', 'error', '-y', ...input, ...palette, ...timing, OUTPUT], { cwd: folder });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const server = await startLoopbackServer();
try {
  mountStandIn(server);
  const args = server.browserFlags('*');
  const { context } = await launchWithExtension({ headless: true, colorScheme: 'dark', args });
  try {
    writeGif(await record(context.pages()[0] ?? (await context.newPage())));
  } finally {
    await context.close();
  }
} finally {
  await server.close();
}
