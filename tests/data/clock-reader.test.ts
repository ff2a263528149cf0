import { beforeAll, expect, it } from 'vitest';
import { loadClockReader } from '../../cli/clock';
import { dataPath, describeWith, describeWithData } from '../shared-data';
import {
  hasFfmpeg,
  highDefinition,
  loadFrames,
  scaledTo,
  score,
  withClock,
  withoutClock,
} from '../../tools/clock-frames';

describeWithData('the clock reader on real frames', () => {
  let read, frames;
  beforeAll(() => {
    read = loadClockReader();
    frames = loadFrames(dataPath('frames'));
  });

  function expectShare(group, share) {
    const result = score(read, group);
    expect(result.frames).toBeGreaterThanOrEqual(30);
    expect(result.exact / result.frames, `refused: ${result.refused}`).toBeGreaterThanOrEqual(share);
    return result;
  }

  it('reads at least 30 of the 31 at 720p and above, and none wrongly', () => {
    expect(expectShare(highDefinition(withClock(frames)), 30 / 31).wrong).toEqual([]);
  });

  it('accepts no wrong clock in any frame of 480p or more', () => {
    const sharp = frames.filter(({ frame }) => frame.height >= 480);
    expect(score(read, sharp).wrong).toEqual([]);
  });

  it('finds no clock in replays, drafts and countdowns', () => {
    expect(score(read, withoutClock(frames))).toMatchObject({ frames: 18, wrong: [] });
  });

  describeWith('ffmpeg', hasFfmpeg, 'downscaled', () => {
    it('reads 90% at 480p, and none wrongly', () => {
      expect(expectShare(scaledTo(withClock(frames), 480), 0.9).wrong).toEqual([]);
    });

    it('reads 65% at 360p', () => {
      expectShare(scaledTo(withClock(frames), 360), 0.65);
    });

    it.each([480, 360])('finds no clock where there is none at %ip', (height) => {
      expect(score(read, scaledTo(withoutClock(frames), height)).wrong).toEqual([]);
    });
  });
});
