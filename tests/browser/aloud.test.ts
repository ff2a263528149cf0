import { afterEach, beforeAll, expect, test } from 'vitest';
import { useHarness } from './harness';
import { describeSpoken, useSpeechEngine } from './harness-speech';
import { cardIn, changeSettings, FINAL, videoTimeAt } from './panel-steps';

describeSpoken('a card read by a real speech engine', () => {
  const engine = useSpeechEngine();
  const harness = useHarness({ headed: true, args: ['--enable-speech-dispatcher'] });
  beforeAll(async () => {
    // On a busy machine eSpeak lists its thousands of voices more slowly than the panel waits.
    const page = await harness.openExtensionPage('manifest.json');
    await page.waitForFunction(() => speechSynthesis.getVoices().length > 0, null, { timeout: 90_000 });
  });
  afterEach(async () => {
    expect(harness.errors).toEqual([]);
    await harness.reset();
  });

  async function watch(clock, settings) {
    const usual = {
      language: 'en',
      readAloud: true,
      followAlong: false,
      pauseWhileSpeaking: false,
      speechRate: 1,
    };
    await changeSettings(harness, { ...usual, ...settings });
    const tab = await harness.openWatchPage(FINAL, { time: videoTimeAt(clock) });
    const video = tab.page.locator('video');
    await video.evaluate((element) => (element.volume = 0.5));
    const before = engine.heard().length;
    return {
      tab,
      video,
      expectVideo: () => expect.poll(() => video.evaluate(({ volume, paused }) => ({ volume, paused }))),
      expectHeard: () => expect.poll(() => engine.heard().slice(before).join('\n'), { timeout: 60_000 }),
    };
  }

  test('is said whole at the speaker button, while the video waits, and then it plays on', async () => {
    const settings = { readAloud: false, pauseWhileSpeaking: true, speechRate: 2 };
    const { tab, expectVideo, expectHeard } = await watch('25:00', settings);
    await tab.clickExplain();
    const panel = await harness.panel();
    await cardIn(panel).waitFor();
    await tab.play();
    await panel.getByRole('button', { name: 'Read aloud' }).click();
    await expectVideo().toEqual({ volume: 0.1, paused: true });
    await expectHeard().toMatch(/Baron, then four for one[^]*9,000 gold/);
    await expectVideo().toEqual({ volume: 0.5, paused: false });
    await panel.getByRole('button', { name: 'Read aloud' }).waitFor();
  });

  test('stops at a seek, an advert and the closing of the panel, and gives the volume back', async () => {
    const { tab, video, expectVideo } = await watch('25:00', { speechRate: 0.75 });
    const isSpeaking = async () => (await harness.panel()).evaluate(() => speechSynthesis.speaking);
    async function startSpeaking() {
      await tab.clickExplain();
      await expectVideo().toMatchObject({ volume: 0.1 });
      await expect.poll(isSpeaking).toBe(true);
    }
    const panelShowsSpeaker = async () => (await harness.panel()).getByLabel('Read aloud').isVisible();
    for (const interrupt of [() => tab.seek(videoTimeAt('25:05')), () => tab.startAdvert()]) {
      await startSpeaking();
      await interrupt();
      // At once, and not merely at the end of the card.
      expect(await video.evaluate(({ volume }) => volume)).toBe(0.5);
      await expect.poll(panelShowsSpeaker).toBe(true);
      expect(await isSpeaking()).toBe(false);
    }
    await tab.endAdvert();
    await startSpeaking();
    await harness.closePanel();
    await expectVideo().toMatchObject({ volume: 0.5 });

    await startSpeaking();
    await video.evaluate((element) => (element.volume = 0.9));
    await (await harness.panel()).getByLabel('Stop reading').click();
    await tab.seek(videoTimeAt('25:00'));
    await expectVideo().toMatchObject({ volume: 0.9 });
  });

  test('follows along in fullscreen, in Korean', async () => {
    const { tab, expectVideo, expectHeard } = await watch('24:58', { language: 'ko', followAlong: true });
    await tab.page.getByRole('button', { name: 'Full screen' }).click();
    await tab.clickExplain();
    await expectVideo().toMatchObject({ volume: 0.1 });
    await expectHeard().toMatch(/바론/);
    expect(await tab.page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
  });

  test('has its voice named in the popup', async () => {
    await changeSettings(harness, { language: 'en' });
    const popup = await harness.openPopup();
    await popup.getByText('Aloud', { exact: true }).click();
    await expect
      .poll(() => popup.getByTestId('voice').innerText())
      .toMatch(/^Voice: English[^+]*on this device\.$/);
    await popup.getByRole('button', { name: 'Try the voice' }).click();
    await expect.poll(() => engine.heard().at(-1)).toContain('This is how a card will sound');
  });
});
