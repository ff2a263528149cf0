import { withCorrection } from './corrections';
import { learn } from './learn';
import { locate } from './locate';
import type { Location } from './location';
import type { ClockReading } from '../screen/reading';
import { sampleOf, type Sample } from './sample';
import type { SyncMap } from './sync-map';

const KEPT_SAMPLES = 64;
/** A step in video time outside this range is a seek. A click's frame can arrive a little late. */
const PLAYBACK_STEP = { back: 1, forward: 10 };
const SAME_FRAME = 0.015;

/** Keeps one video's map. All times are the video's own, so playback speed does not matter. */
export interface SyncTracker {
  observe(videoTime: number, reading: ClockReading): void;
  /**
   * Records the time that the viewer typed. It wins over readings until the next pause or cut. `isMending` says that
   * the typed time in force was a mistake.
   */
  correct(videoTime: number, gameSeconds: number, isMending?: boolean): void;
  locate(videoTime: number): Location;
  /** The map to store, or to give to `videoTimeOf`. */
  map(): SyncMap;
}

export function createTracker(stored: SyncMap): SyncTracker {
  let { stretches, corrections } = stored;
  let samples: Sample[] = [];

  return {
    observe(videoTime, reading) {
      if (!Number.isFinite(videoTime)) return;
      const step = videoTime - (samples.at(-1)?.time ?? videoTime);
      if (step < -PLAYBACK_STEP.back || step > PLAYBACK_STEP.forward) samples = [];
      // A paused video gives the same frame again, which is no new evidence.
      const earlier = samples.filter(({ time }) => time < videoTime - SAME_FRAME).slice(-KEPT_SAMPLES);
      const later = samples.filter(({ time }) => time > videoTime + SAME_FRAME);
      samples = earlier;
      for (const sample of [sampleOf(videoTime, reading), ...later]) {
        samples.push(sample);
        stretches = learn(stretches, samples);
      }
    },
    correct(videoTime, gameSeconds, isMending = false) {
      if (!Number.isFinite(videoTime) || !Number.isFinite(gameSeconds)) return;
      const typed = { videoTime, gameSeconds: Math.floor(gameSeconds) };
      corrections = withCorrection({ stretches, corrections }, typed, isMending);
    },
    locate: (videoTime) => locate({ stretches, corrections }, samples, videoTime),
    map: () => ({
      stretches: stretches.map(({ kind, start, end, offset }) => ({
        kind,
        start: rounded(start),
        end: rounded(end),
        offset: rounded(offset),
      })),
      corrections,
    }),
  };
}

const rounded = (seconds: number): number => Math.round(seconds * 1000) / 1000;
