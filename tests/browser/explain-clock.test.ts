import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { secondsOf } from '../games';
import { dataPath, describeWithData, oneIn } from '../shared-data';
import { expectAccessible } from './accessibility';
import { DEFAULT_GAME_START, useHarness } from './harness';
import {
  askAt,
  cardIn,
  expectText,
  FINAL,
  forgetVideosAfterEach,
  playTo,
  textOf,
  typeClock,
  videoTimeAt,
} from './panel-steps';

const harness = useHarness();
forgetVideosAfterEach(harness);

describe('the game clock', () => {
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

  it('follows a cut, takes a correction over what it reads, and drops the card made from the wrong time', async () => {
    const stretches = [
      { kind: 'live', seconds: secondsOf('10:00') },
      { kind: 'live', from: secondsOf('24:50'), seconds: 60 },
    ];
    const { tab, panel } = await askAt(harness, '9:50', { video: { stretches } });
    await expectText(panel, 'clock').toBe('09:50');
    await tab.seek(videoTimeAt('10:10'));
    await tab.clickExplain();
    await expectText(panel, 'clock').toBe('25:00');

    await panel.getByTestId('sync').click();
    await typeClock(panel, '10:15');
    await expectText(panel, 'headline').toMatch(/first blood/i);
    await expectText(panel, 'sync').toMatch(/10:15\s+typed/);
    expect(await textOf(panel, 'earlier')).not.toContain('25:00');
  });

  it('says in its top line when it is a replay or the draft', async () => {
    const stretches = [
      { kind: 'live', seconds: secondsOf('23:00') },
      { kind: 'replay', from: secondsOf('22:15'), seconds: 40, clock: 'shown' },
    ];
    // A replay is known by the live play before it, which must be seen to tick for several looks.
    const { tab, panel } = await askAt(harness, '22:55', { video: { stretches } });
    await cardIn(panel).waitFor();
    await playTo(harness, tab, videoTimeAt('23:03'));
    await expectText(panel, 'sync').toContain('replay');
    await tab.clickExplain();
    await expectText(panel, 'replay').toContain('This is a replay');

    await tab.seek(videoTimeAt('0:20'));
    await expectText(panel, 'sync').toContain('00:20');
    await tab.seek(100);
    await tab.clickExplain();
    await expectText(panel, 'notice').toContain('The game has not started');
    await expectText(panel, 'sync').toContain('before the game');
  });
});

describeWithData('real broadcast clips', () => {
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

  // tests/data/sync-clips.test.ts reads them all, as ffmpeg decodes them.
  it.each(oneIn(4, clips))('syncs $file to within a second, with nothing typed', async (clip) => {
    const tab = await harness.openWatchPage(FINAL, { video: { file: dataPath('clips', clip.file) } });
    const panel = await harness.openPanel();
    await tab.page.bringToFront();
    await expectText(panel, 'empty').toContain('Ready');
    const stops = clip.cuts ? [5, 7.5, 8.5, 13] : [clip.seconds - 1];
    for (const stop of stops) {
      await playTo(harness, tab, stop);
      await tab.clickExplain();
      const error = async () => Math.abs(secondsOf(await textOf(panel, 'clock')) + 0.5 - labelAt(clip, stop));
      await expect.poll(error).toBeLessThanOrEqual(1.05);
    }
  });
});
