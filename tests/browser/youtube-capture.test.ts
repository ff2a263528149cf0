import jpeg from 'jpeg-js';
import { PNG } from 'pngjs';
import { afterEach, expect, test } from 'vitest';
import { clockRegionOf } from '../../lib/screen/clock-region';
import { PATTERN_CORNERS } from '../../tools/demo/video-script';
import { DEFAULT_GAME_START, useHarness } from './harness';
import { probeTab } from './harness-probe';

const harness = useHarness({ devicePixelRatio: 2 });

afterEach(async () => {
  const errors = [...harness.errors];
  await harness.reset();
  expect(errors).toEqual([]);
});

async function watch(videoId, options) {
  const tab = await harness.openWatchPage(videoId, options);
  await tab.button.waitFor();
  return { tab, probe: await probeTab(harness, tab) };
}

const bytesOf = (dataUrl) => Buffer.from(dataUrl.split(',')[1], 'base64');
const pixel = ({ data, width }, x, y) => [...data.subarray(4 * (y * width + x), 4 * (y * width + x) + 3)];
const snapped = (colour) => colour.map((channel) => (channel > 190 ? 255 : channel < 65 ? 0 : channel));

test.each([
  { height: 1080, width: 1920, frameSize: [1280, 720] },
  { height: 360, width: 640, frameSize: [640, 360] },
])('a $height-line video in a small player is captured whole', async (size) => {
  const { tab, probe } = await watch('pattern', { video: { height: size.height, picture: 'pattern' } });
  await tab.page.locator('#movie_player').evaluate((player) => (player.style.width = '300px'));
  expect(await tab.page.evaluate(() => devicePixelRatio)).toBe(2);
  const view = await probe.look();

  const frame = jpeg.decode(bytesOf(view.frame));
  expect([frame.width, frame.height]).toEqual(size.frameSize);
  const [right, bottom] = [frame.width - 4, frame.height - 4];
  const corners = [
    pixel(frame, 3, 3),
    pixel(frame, right, 3),
    pixel(frame, right, bottom),
    pixel(frame, 3, bottom),
  ];
  expect(corners.map(snapped)).toEqual(PATTERN_CORNERS);

  const { width, height } = clockRegionOf(size.width, size.height);
  expect(view.strip).toMatchObject({ frameWidth: size.width, frameHeight: size.height });
  expect(PNG.sync.read(bytesOf(view.strip.image))).toMatchObject({ width, height });
});

test('the strip is the clock region of the frame, pixel for pixel, and can be had alone', async () => {
  const { tab, probe } = await watch('xZLFVV2qxQQ', { time: DEFAULT_GAME_START + 600 });
  const view = await probe.look({ frame: false, strip: true });
  expect(view).toMatchObject({ frame: null, paused: true, time: DEFAULT_GAME_START + 600 });

  const wholeFrame = await tab.page.locator('video').evaluate((video) => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 1280, height: 720 });
    canvas.getContext('2d').drawImage(video, 0, 0);
    return canvas.toDataURL();
  });
  const { x, y, width, height } = clockRegionOf(1280, 720);
  const expected = new PNG({ width, height });
  PNG.bitblt(PNG.sync.read(bytesOf(wholeFrame)), expected, x, y, width, height, 0, 0);
  expect(PNG.sync.read(bytesOf(view.strip.image)).data.equals(expected.data)).toBe(true);
});

test('tainted and flat videos give a playhead and no picture, and spoil no later one', async () => {
  const { tab, probe } = await watch('tainted', { time: 400, video: { height: 360, tainted: true } });
  const unseen = { status: 'watching', time: 400, frame: null, strip: null };
  expect(await tab.page.locator('video').evaluate((video) => video.videoHeight)).toBe(360);
  expect(await probe.look()).toMatchObject({ ...unseen, videoId: 'tainted' });

  harness.defineVideo('flat', { height: 360, picture: 'flat' });
  await tab.navigate('flat', { time: 400 });
  expect(await probe.look()).toMatchObject({ ...unseen, videoId: 'flat' });

  await tab.navigate('readable', { time: 400 });
  expect((await probe.look()).frame).toMatch(/^data:image\/jpeg/);
});

test('an advert, the miniplayer and a half-finished navigation are never taken for the video', async () => {
  const { tab, probe } = await watch('first-video', { time: 900, video: { height: 144 } });
  await tab.startAdvert();
  expect(await probe.look()).toEqual({ status: 'advert', videoId: 'first-video' });
  expect(await probe.seek('first-video', 10)).toBe(false);
  expect(await tab.currentTime()).toBe(4);
  await tab.endAdvert();
  expect(await probe.look()).toMatchObject({ status: 'watching', time: 900 });

  await tab.page.evaluate(() => {
    document.dispatchEvent(new Event('yt-navigate-start'));
    history.pushState(null, '', '/watch?v=other-video');
  });
  expect(await probe.look()).toEqual({ status: 'no-video' });

  await tab.openMiniplayer();
  expect(await probe.look()).toEqual({ status: 'no-video' });
});

test('a seek moves only the video that it names', async () => {
  const { tab, probe } = await watch('first-video', { time: 900, video: { height: 144 } });
  expect(await probe.seek('other-video', 100)).toBe(false);
  expect(await probe.seek('first-video', 'soon')).toBe(false);
  expect(await tab.currentTime()).toBe(900);

  expect(await probe.seek('first-video', 100)).toBe(true);
  await expect.poll(probe.look).toMatchObject({ time: 100, frame: expect.any(String) });

  await tab.page.close();
  expect(await probe.seek('first-video', 200)).toBe(false);
  expect(await probe.look()).toEqual({ status: 'unreachable' });
});

test("the title is the page's, cut at 200 characters, and never that of the video before", async () => {
  const { tab, probe } = await watch('first-video', { video: { height: 144 } });
  const heading = tab.page.locator('h1');
  const title = async () => (await probe.look()).title;
  const first = await heading.innerText();
  expect(await title()).toBe(first);

  await tab.navigate('xZLFVV2qxQQ');
  expect(await title()).toBe(await heading.innerText());
  expect(await title()).not.toBe(first);

  await tab.page.evaluate(() => {
    for (const type of ['yt-navigate-start', 'yt-navigate-finish']) document.dispatchEvent(new Event(type));
  });
  expect(await title()).toBe('');
  await heading.evaluate((element) => (element.textContent = 'x'.repeat(300)));
  expect(await title()).toBe('x'.repeat(200));
});
