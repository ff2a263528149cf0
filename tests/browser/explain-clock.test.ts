import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { secondsOf } from '../games';
import { dataPath, describeWithData } from '../shared-data';
import { expectAccessible } from './accessibility';
import { DEFAULT_GAME_START, useHarness } from './harness';
import {
  askAt,
  cardIn,
  expectText,
  FINAL,
  forgetVideosAfterEach,
  GROUPS,
  textOf,
  typeClock,
  videoTimeAt,
} from './panel-steps';

const live = (until) => ({ kind: 'live', seconds: secondsOf(until) });

/** Plays with the panel open until its clock line says something, then pauses. */
async function playUntil(tab, panel, says) {
  await tab.play();
  await expectText(panel, 'sync').toMatch(says);
  await tab.pause();
}

describe('the game clock', () => {
  const harness = useHarness();
  forgetVideosAfterEach(harness);

  it('is read while the video plays, which is never paused or moved', async () => {
    const tab = await harness.openWatchPage(FINAL, { time: videoTimeAt('24:30'), autoplay: true });
    await tab.page.evaluate(() => {
      window.touched = [];
      for (const type of ['pause', 'seeking'])
        document.addEventListener(type, () => window.touched.push(type), true);
    });
    const before = await tab.currentTime();
    await tab.clickExplain();
    const after = await tab.currentTime();
    const panel = await harness.panel();
    await cardIn(panel).waitFor();
    const clickedAt = secondsOf(await textOf(panel, 'clock')) + DEFAULT_GAME_START;
    expect(clickedAt).toSatisfy((time) => time >= before - 1.5 && time <= after + 0.5);
    expect(await tab.page.evaluate(() => window.touched)).toEqual([]);
  });

  it('is asked for once when it cannot be read, and remembered', async () => {
    const { tab, panel } = await askAt(harness, '24:29', {
      video: { clock: 'hidden', scoreboard: 'hidden' },
    });
    await expectText(panel, 'notice').toContain('No game clock on screen');
    await typeClock(panel, '24.2');
    await expectText(panel, 'notice').toContain('two different times');
    await typeClock(panel, ' 0:24:29 ');
    await expectText(panel, 'event').toContain('JackeyLove takes Baron');
    await expectText(panel, 'sync').toMatch(/24:29\s+typed/);

    await harness.closePanel();
    await tab.seek(videoTimeAt('25:00'));
    await tab.clickExplain();
    const reopened = await harness.panel();
    await expectText(reopened, 'headline').toBe('IG go four for one');

    await tab.seek(videoTimeAt('26:30'));
    await tab.clickExplain();
    await expectText(reopened, 'notice').toContain('Is this the game clock?');
    await expectAccessible(reopened, 'clock-check');
    await reopened.getByRole('button', { name: 'Yes, it shows 26:30' }).click();
    await expectText(reopened, 'clock').toBe('26:30');
  });

  it('takes a correction over what it reads, and drops the card made from the wrong time', async () => {
    const { panel } = await askAt(harness, '25:00');
    await cardIn(panel).waitFor();
    await panel.getByTestId('sync').click();
    await typeClock(panel, '10:15');
    await expectText(panel, 'headline').toMatch(/first blood/i);
    await expectText(panel, 'sync').toMatch(/10:15\s+typed/);
    expect(await textOf(panel, 'earlier')).not.toContain('25:00');
  });

  it('suggests a higher quality when that is the cause', async () => {
    const { panel } = await askAt(harness, '25:00', { video: { height: 144 } });
    await expectText(panel, 'notice').toContain('Raise the video quality');
  });

  it('is not misled by an advert stitched in since the last visit', async () => {
    const first = await askAt(harness, '25:00');
    await expectText(first.panel, 'clock').toBe('25:00');
    await harness.reset();
    const { panel } = await askAt(harness, '25:00', {
      video: { stretches: [{ kind: 'advert', seconds: 40 }] },
    });
    await expectText(panel, 'clock').toBe('24:20');
    expect(await textOf(panel, 'earlier')).not.toContain('25:00');
  });

  it('follows a pause and a cut', async () => {
    const stretches = [
      live('10:00'),
      { kind: 'pause', seconds: 200 },
      live('1:00'),
      { kind: 'live', from: 1490, seconds: 60 },
    ];
    const { tab, panel } = await askAt(harness, '9:50', { video: { stretches } });
    for (const [videoClock, gameClock] of [
      ['9:50', '09:50'],
      ['12:00', '10:00'],
      ['13:35', '10:15'],
      ['14:30', '25:00'],
    ]) {
      await tab.seek(videoTimeAt(videoClock));
      await tab.clickExplain();
      await expectText(panel, 'clock').toBe(gameClock);
    }
  });

  it.each([
    ['shown', 'This is a replay', /replay/],
    ['hidden', 'looks like a replay', /no clock/],
  ])('explains the play in a replay whose clock is %s', async (clock, notice, says) => {
    const stretches = [live('23:00'), { kind: 'replay', from: secondsOf('22:15'), seconds: 40, clock }];
    const { tab, panel } = await askAt(harness, '22:54', { video: { stretches } });
    await cardIn(panel).waitFor();
    await playUntil(tab, panel, says);
    await tab.play();
    await tab.clickExplain();
    await expectText(panel, 'replay').toContain(notice);
    expect(await textOf(panel, 'commentary')).toContain('TheShy');
  });

  it('says when it is the draft, and when the game is over', async () => {
    const { tab, panel } = await askAt(harness, '0:20');
    await cardIn(panel).waitFor();
    await tab.seek(100);
    await tab.clickExplain();
    await expectText(panel, 'notice').toContain('The game has not started');

    await tab.seek(videoTimeAt('27:06'));
    await playUntil(tab, panel, /27:0\d\s+read/);
    await playUntil(tab, panel, /no clock/);
    await tab.play();
    await tab.clickExplain();
    await expectText(panel, 'notice').toContain('The game is over');
  });

  it("does not tell a video's second game from the first one's data", async () => {
    const stretches = [live('27:00'), { kind: 'draft', seconds: 600, gameOf: GROUPS }];
    const { tab, panel } = await askAt(harness, '26:00', { video: { stretches } });
    await playUntil(tab, panel, /26:0[3-9]\s+read/);
    await tab.seek(videoTimeAt('42:00'));
    await playUntil(tab, panel, /05:0[3-9]\s+read/);
    await tab.clickExplain();
    await expectText(panel, 'finder').toContain('Which game is this part?');
    await panel.getByRole('button', { name: 'Game 2' }).click();
    await expectText(panel, 'clock').toMatch(/^05:/);
    await tab.seek(videoTimeAt('25:00'));
    await tab.clickExplain();
    await expectText(panel, 'headline').toBe('Baron, then four for one');
  });
});

describeWithData('real broadcast clips', () => {
  const harness = useHarness();
  forgetVideosAfterEach(harness);
  const list = dataPath('clips/clips.json');
  const clips = existsSync(list) ? JSON.parse(readFileSync(list, 'utf8')) : [];

  /** The labelled clock at a video time. Null just around a cut, whose time is known to half a second. */
  function labelAt({ firstClock, lastClock, seconds, cuts }, time) {
    const first = secondsOf(firstClock);
    if (!cuts) return first + 0.5 + ((secondsOf(lastClock) - first) * time) / seconds;
    if (cuts.some(({ t }) => Math.abs(t - time) < 0.5)) return null;
    const cut = cuts.findLast(({ t }) => t < time);
    return cut ? secondsOf(cut.to) + time - cut.t + 0.5 : first + time + 0.5;
  }

  it.each(clips)('syncs $file to within a second, with nothing typed', async (clip) => {
    const tab = await harness.openWatchPage(FINAL, { video: { file: dataPath('clips', clip.file) } });
    const panel = await harness.openPanel();
    await tab.page.bringToFront();
    await expectText(panel, 'empty').toContain('Ready');
    const stops = clip.cuts ? [5, 7.5, 8.5, 13] : [clip.seconds - 1];
    for (const stop of stops) {
      await tab.page.evaluate(async (until) => {
        const video = document.querySelector('video.html5-main-video');
        await window.standIn.play();
        while (video.currentTime < until) await new Promise((next) => setTimeout(next, 10));
        video.pause();
      }, stop);
      const time = await tab.currentTime();
      await tab.clickExplain();
      const error = async () =>
        Math.abs(secondsOf(await textOf(panel, 'clock')) + 0.5 - labelAt(clip, Math.min(time, stop)));
      await expect.poll(error).toBeLessThanOrEqual(1.05);
    }
  });
});
