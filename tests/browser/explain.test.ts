import { describe, expect, it } from 'vitest';
import { secondsOf } from '../games';
import { useHarness } from './harness';
import {
  askAt,
  cardIn,
  changeSettings,
  expectText,
  FINAL,
  forgetVideosAfterEach,
  GROUPS,
  textOf,
  typeClock,
  videoTimeAt,
} from './panel-steps';

const explainButton = (panel) => panel.getByRole('button', { name: 'Explain this moment' });

describe('explaining a moment', () => {
  const harness = useHarness();
  forgetVideosAfterEach(harness);

  it('answers one click with the panel closed and the worker stopped', async () => {
    const tab = await harness.openWatchPage(FINAL, { time: videoTimeAt('24:29') });
    await harness.stopWorker();
    await tab.clickExplain();
    const panel = await harness.panel();
    await expectText(panel, 'event').toBe("24:29 IG's JackeyLove takes Baron");
    await expectText(panel, 'score').toBe('FNC 5–12 IG');
    await expectText(panel, 'commentary').toContain('Baron');
    await expectText(panel, 'byline').toContain('From the match record');
    expect(await panel.getByAltText('The captured frame').evaluate((image) => image.naturalWidth)).toBe(1280);
    await expectText(panel, 'sync').toMatch(/24:29\s+read/);
    await expectText(panel, 'occasion').toMatch(/^Worlds 2018\s+· Game 1$/);
  });

  it('never shows that click beside another tab, which came to the front as the panel opened', async () => {
    const other = await harness.openWatchPage(GROUPS, { time: videoTimeAt('26:00') });
    const tab = await harness.openWatchPage(FINAL, { time: videoTimeAt('25:00') });
    await tab.clickExplain();
    await other.page.bringToFront();
    const panel = await harness.panel();
    await expectText(panel, 'sync').toContain('26:00');
    expect(await panel.getByTestId('card').count()).toBe(0);
    await tab.page.bringToFront();
    await expectText(panel, 'headline').toBe('Baron, then four for one');
  });

  it('follows in-page navigation to another game, and to no video', async () => {
    const tab = await harness.openWatchPage(null);
    await tab.navigate(FINAL, { time: videoTimeAt('25:00') });
    await tab.clickExplain();
    const panel = await harness.panel();
    await expectText(panel, 'headline').toBe('Baron, then four for one');
    await tab.navigate(GROUPS, { time: videoTimeAt('12:00') });
    await tab.clickExplain();
    await expectText(panel, 'score').toMatch(/^FNC .* SKT$/);
    expect(await textOf(panel, 'earlier')).not.toContain('Baron, then');
    await tab.navigate(null);
    await expectText(panel, 'empty').toContain('No video here');
  });

  it("works from the panel's button when the player has lost ours", async () => {
    const tab = await harness.openWatchPage(FINAL, { time: videoTimeAt('25:00'), controls: 'late' });
    const panel = await harness.openPanel();
    await tab.page.bringToFront();
    await expectText(panel, 'empty').toContain('Ready when you are');
    await explainButton(panel).click();
    await expectText(panel, 'headline').toBe('Baron, then four for one');
    expect(await tab.button.count()).toBe(0);
  });

  it('explains from match data when the frame is no use, and suggests a higher quality when that is the cause', async () => {
    const { tab, panel } = await askAt(harness, '24:29', { video: { height: 360, tainted: true } });
    await expectText(panel, 'notice').toContain('The picture cannot be read');
    await typeClock(panel, '24.29');
    await expectText(panel, 'event').toContain('JackeyLove takes Baron');
    await expectText(panel, 'no-frame').toContain('No frame was used');

    harness.defineVideo(GROUPS, { height: 144 });
    await tab.navigate(GROUPS, { time: videoTimeAt('25:00') });
    await tab.clickExplain();
    await expectText(panel, 'notice').toContain('Raise the video quality');
  });

  it('keeps cards for the video, hides the later ones after a seek back, and deletes one but none at a double click', async () => {
    const { tab, panel } = await askAt(harness, '10:15');
    await expectText(panel, 'headline').toMatch(/first blood/i);
    await tab.seek(videoTimeAt('25:00'));
    await tab.clickExplain();
    await expectText(panel, 'earlier').toMatch(/25:00[^]*10:15/);

    await tab.seek(videoTimeAt('12:00'));
    await expectText(panel, 'clock').toBe('10:15');
    await expectText(panel, 'sync').toContain('12:00');
    await panel.getByTestId('state').waitFor();
    expect(await panel.locator('body').innerText()).not.toMatch(/25:00|four for one|24:\d\d/);

    await harness.closePanel();
    await tab.seek(videoTimeAt('25:30'));
    await tab.clickExplain();
    const reopened = await harness.panel();
    await expectText(reopened, 'earlier').toMatch(/25:30[^]*25:00[^]*10:15/);

    await reopened.getByRole('button', { name: "Delete this video's cards" }).dblclick();
    await reopened.getByRole('button', { name: 'Delete this card' }).click();
    await reopened.getByRole('button', { name: 'Delete', exact: true }).click();
    await expectText(reopened, 'clock').toBe('25:00');
    expect(await textOf(reopened, 'earlier')).not.toContain('25:30');
  });

  it('words a card afresh for another level, seeks to just before its event, and copies it with time links', async () => {
    const { tab, panel } = await askAt(harness, '25:00');
    await expectText(panel, 'commentary').toContain('IG took Baron');
    const forFans = await textOf(panel, 'commentary');
    await changeSettings(harness, { level: 'newcomer' });
    await expectText(panel, 'commentary').toMatch(/Baron \(a monster/);
    await changeSettings(harness, { level: 'fan' });
    await expectText(panel, 'commentary').toBe(forFans);

    await panel.getByRole('button', { name: /24:43/ }).click();
    await expect
      .poll(async () => videoTimeAt('24:43') - (await tab.currentTime()))
      .toSatisfy((lead) => lead > 4 && lead < 8);
    await expectText(panel, 'sync').toContain('24:3');
    await expectText(panel, 'headline').toBe('Baron, then four for one');

    await panel.evaluate(
      () => void (navigator.clipboard.writeText = async (text) => void (window.copied = text)),
    );
    await panel.getByRole('button', { name: 'Copy as Markdown' }).click();
    await expect
      .poll(() => panel.evaluate(() => window.copied))
      .toMatch(
        /^### \[25:00\]\(https:\/\/www\.youtube\.com\/watch\?v=xZLFVV2qxQQ&t=1812s\) Baron, then four for one\n[^]*- \[24:29\]\(.*&t=177\ds\) IG's JackeyLove takes Baron/,
      );
  });

  it('says when a play was cut out, and lands on one that was not', async () => {
    const stretches = [
      { kind: 'live', seconds: secondsOf('22:45') },
      { kind: 'live', from: secondsOf('24:35'), seconds: 60 },
    ];
    const { tab, panel } = await askAt(harness, '23:10', { video: { stretches } });
    await expectText(panel, 'clock').toBe('25:00');
    await panel.getByTestId('evidence').getByRole('button', { name: /24:29/ }).click();
    await expectText(panel, 'evidence').toContain('That moment is not in this video');
    expect(await tab.currentTime()).toBeCloseTo(videoTimeAt('23:10'));
    await panel.getByRole('button', { name: /24:43/ }).click();
    await expectText(panel, 'sync').toMatch(/24:3[5-9]/);
    await expectText(panel, 'clock').toBe('25:00');
  });

  it('shows initials with no network, then fetches each icon once', async () => {
    const { panel } = await askAt(harness, '25:00');
    await expect.poll(() => harness.server.requests.some(({ path }) => path.includes('LeeSin'))).toBe(true);
    expect(await panel.getByRole('img', { name: 'Lee Sin' }).innerText()).toBe('LS');

    const pixel = await panel.evaluate(() => document.createElement('canvas').toDataURL().split(',')[1]);
    const asked = [];
    harness.server.mount('ddragon.leagueoflegends.com', (request, response) => {
      asked.push(request.url);
      response.writeHead(200, {
        'content-type': 'image/png',
        'access-control-allow-origin': '*',
        'cache-control': 'no-store',
      });
      response.end(Buffer.from(pixel, 'base64'));
    });
    for (let opening = 0; opening < 2; opening++) {
      await panel.reload();
      await explainButton(panel).click();
      await panel.getByRole('img', { name: 'Lee Sin' }).locator('img').waitFor();
    }
    expect(asked.filter((url) => url.includes('LeeSin'))).toEqual(['/cdn/8.19.1/img/champion/LeeSin.png']);
  });

  it('adds a card as a play ends when following along', async () => {
    const { tab, panel } = await askAt(harness, '10:05');
    await cardIn(panel).waitFor();
    await panel.getByRole('switch', { name: 'Follow along' }).check();
    await tab.seek(videoTimeAt('10:19'));
    await tab.play();
    await expectText(panel, 'headline').toMatch(/first blood/i);
    await panel.getByRole('switch', { name: 'Follow along' }).uncheck();
    expect(await panel.getByTestId('earlier').getByRole('listitem').count()).toBe(2);
  });
});
