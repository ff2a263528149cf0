import { beforeAll, expect, it } from 'vitest';
import { loadClockReader } from '../../cli/clock';
import { loadScoreboardReader } from '../../cli/scoreboard';
import { readStill } from '../../lib/screen/still';
import { barsAt, FIELDS, linesOf, loadBars, scoreBars } from '../../tools/scoreboard-frames';
import { hasFfmpeg } from '../../tools/clock-frames';
import { dataPath, describeWith, describeWithData } from '../shared-data';

// The held-out layouts are left to the benchmark, so that no change is fitted to them.
describeWithData('the scoreboard reader on real frames', () => {
  let bars, readers, readings;
  beforeAll(() => {
    readers = { clock: loadClockReader(), scoreboard: loadScoreboardReader() };
    bars = loadBars(dataPath(), 'development');
    readings = new Map(bars.map((bar) => [bar, readStill(bar.frame, readers)]));
  });
  const scoreOf = (group) =>
    scoreBars(
      group,
      group.map((bar) => readings.get(bar)),
    );

  it("reads both teams' kills and gold in 90% of frames at 720p and above", () => {
    const { exact, labelled } = scoreOf(bars.filter((bar) => linesOf(bar) >= 720)).killsAndGold;
    expect(labelled).toBeGreaterThanOrEqual(25);
    expect(exact / labelled).toBeGreaterThanOrEqual(0.9);
  });

  it('misreads under 1% of values at any size, and finds none in replays, drafts and breaks', () => {
    const score = scoreOf(bars);
    const wrong = FIELDS.flatMap((field) => score[field].wrong);
    const exact = FIELDS.reduce((sum, field) => sum + score[field].exact, 0);
    expect(wrong.length / exact, wrong.join('; ')).toBeLessThan(0.01);
    const empty = scoreOf(bars.filter(({ blue }) => !blue));
    expect(FIELDS.flatMap((field) => empty[field].wrong)).toEqual([]);
  });

  it("reads LEC 2025 among the lead's chip, the records and the grubs", () => {
    expect(readings.get(bars.find(({ layout }) => layout === 'lec-2025'))).toMatchObject({
      seconds: 16 * 60 + 32,
      blue: { kills: 11, gold: 32400, towers: 3 },
      red: { kills: 6, gold: 28700, towers: 1 },
    });
  });

  describeWith('ffmpeg', hasFfmpeg, 'downscaled', () => {
    it('reads 90% of bars and 97% of clocks at 720p, and no clock wrongly', () => {
      const scaled = barsAt(bars, 720);
      const { killsAndGold, clock } = scoreBars(
        scaled,
        scaled.map((bar) => readings.get(bar) ?? readStill(bar.frame, readers)),
      );
      expect(killsAndGold.exact / killsAndGold.labelled).toBeGreaterThanOrEqual(0.9);
      expect(clock.exact / clock.labelled).toBeGreaterThanOrEqual(0.97);
      expect(clock.wrong).toEqual([]);
    });
  });
});
