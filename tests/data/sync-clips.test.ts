import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { loadClockReader } from '../../cli/clock';
import { clockRegionOf } from '../../lib/screen/clock-region';
import { emptySyncMap } from '../../lib/sync/sync-map';
import { createTracker } from '../../lib/sync/tracker';
import { dataPath, describeWith } from '../shared-data';
import { hasFfmpeg, secondsOf } from '../../tools/clock-frames';

const FPS = 10;
const listed = (file) => JSON.parse(readFileSync(dataPath(file), 'utf8'));

function readingsOf({ file, width: frameWidth, height: frameHeight }) {
  const read = loadClockReader();
  const { x, y, width, height } = clockRegionOf(frameWidth, frameHeight);
  const filters = `fps=${FPS},format=rgba,crop=${width}:${height}:${x}:${y}`;
  const command = ['-v', 'error', '-i', dataPath('clips', file), '-vf', filters, '-f', 'rawvideo', '-'];
  const bytes = execFileSync('ffmpeg', command, { maxBuffer: 2 ** 26 });
  const size = width * height * 4;
  return Array.from({ length: bytes.length / size }, (_, index) =>
    read({ rgba: bytes.subarray(index * size, (index + 1) * size), frameWidth, frameHeight }),
  );
}

/** The labelled clocks that a time may show: two near a cut, since cuts are labelled to 0.5 s. */
function labelsAt({ firstClock, lastClock, seconds, cuts = [] }, time) {
  const [first, last] = [secondsOf(firstClock), secondsOf(lastClock)];
  if (cuts.length === 0) return [Math.round(first + ((last - first) * time) / seconds)];
  return [{ t: 0, to: firstClock }, ...cuts]
    .filter(({ t }, index) => time >= t - 0.5 && time <= (cuts[index]?.t ?? seconds) + 0.5)
    .map(({ t, to }) => Math.round(secondsOf(to) + time - t));
}

describeWith(
  'the reference clips and ffmpeg',
  hasFfmpeg && existsSync(dataPath('clips')),
  'real clips',
  () => {
    it.each([
      'worlds-2019_ig-fpx_sf-g4',
      'worlds-2019_fpx-g2_f-g3',
      'worlds-2019_fpx-g2_f-g1',
      'lec-2020_fnc-xl_annotated',
    ])('%s syncs to within 1 s from two frames a second, whichever frames those are', (name) => {
      const clip = listed('clips/clips.json').find(({ file }) => file === `${name}.mp4`);
      const readings = readingsOf(clip);
      const report = [];
      for (let phase = 0; phase < FPS / 2; phase++) {
        const tracker = createTracker(emptySyncMap());
        const times = readings
          .map((_, index) => index / FPS)
          .filter((_, index) => index % (FPS / 2) === phase);
        const isRight = (location, time) =>
          location.kind === 'live' &&
          location.game === 1 &&
          labelsAt(clip, time).some((label) => Math.abs(location.gameSeconds - label) <= 1);

        const answered = times.filter((time) => {
          tracker.observe(time, readings[Math.round(time * FPS)]);
          const location = tracker.locate(time);
          if (location.kind === 'unknown') return false;
          expect(isRight(location, time), `${time} s: ${JSON.stringify(location)}`).toBe(true);
          return true;
        });
        const missed = times.filter((time) => !isRight(tracker.locate(time), time));
        report.push(
          `first at ${answered[0]} s, ${answered.length}/${times.length} at once, ${missed.length} missed`,
        );
        expect(answered[0] ?? Infinity, 'the first answer').toBeLessThanOrEqual(8);
        expect(missed.filter((time) => labelsAt(clip, time).length === 1)).toEqual([]);
        for (const { t } of clip.cuts ?? []) expect(isRight(tracker.locate(t + 0.4), t + 0.4)).toBe(true);
      }
      console.info(`${name}: ${report.join('; ')}`);
    });
  },
);
