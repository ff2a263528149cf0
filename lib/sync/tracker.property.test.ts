import fc from 'fast-check';
import { expect, it } from 'vitest';
import { noClock, play, readingOf, sure } from '../../tests/fake-readings';
import { emptySyncMap, MAX_STRETCHES, syncMapSchema } from './sync-map';
import { createTracker } from './tracker';
import { videoTimeOf } from './video-time';

const options = { seed: 4, numRuns: 100 };
const tenths = (min, max) => fc.integer({ min: min * 10, max: max * 10 }).map((n) => n / 10);
const clock = fc.integer({ min: 0, max: 5999 });
const anyReading = fc.oneof(
  clock.map(sure),
  fc.integer({ min: 600, max: 606 }).map(sure),
  clock.map((seconds) => readingOf([[seconds, 0.5]], 360)),
  fc.constant(noClock()),
);
const anyActions = fc.array(
  fc.record({
    step: fc.oneof({ arbitrary: tenths(-1, 2), weight: 6 }, { arbitrary: tenths(-900, 900), weight: 1 }),
    action: fc.oneof({ arbitrary: anyReading, weight: 15 }, { arbitrary: clock, weight: 1 }),
  }),
  { maxLength: 60, size: 'max' },
);

function after(actions) {
  const tracker = createTracker(emptySyncMap());
  let time = 1000;
  for (const { step, action } of actions) {
    time = Math.max(0, time + step);
    if (typeof action === 'number') tracker.correct(time, action);
    else tracker.observe(time, action);
  }
  return { tracker, time };
}

it('keeps a valid, ordered map and valid answers whatever it is fed', () => {
  fc.assert(
    fc.property(anyActions, (actions) => {
      const { tracker, time } = after(actions);
      const { stretches } = syncMapSchema.parse(JSON.parse(JSON.stringify(tracker.map())));
      stretches.forEach(({ start, end }, index) => {
        expect(end).toBeGreaterThanOrEqual(start);
        expect(start).toBeGreaterThan(stretches[index - 1]?.end ?? -1);
      });
      const { gameSeconds = 0, game = 1 } = tracker.locate(time);
      expect(Number.isInteger(gameSeconds) && gameSeconds >= 0 && gameSeconds <= 5999 && game >= 1).toBe(
        true,
      );
    }),
    options,
  );
});

it('gives back a typed time as live play whatever came before', () => {
  fc.assert(
    fc.property(anyActions, clock, (actions, gameSeconds) => {
      const { tracker, time } = after(actions);
      tracker.correct(time, gameSeconds);
      expect(tracker.locate(time)).toMatchObject({ gameSeconds, source: 'typed' });
    }),
    options,
  );
});

/** A game in scenes: each runs for a while, and then is cut forwards or paused. */
const scenes = fc.array(
  fc.record({ length: tenths(4, 25), jump: fc.oneof(tenths(3, 200), tenths(-20, -3)) }),
  {
    minLength: 1,
    maxLength: 5,
  },
);

function broadcast(parts) {
  const clockAt = (time) => {
    let [left, seconds] = [time, 120.25];
    for (const { length, jump } of parts) {
      if (left <= length) return seconds + left;
      [left, seconds] = [left - length, seconds + length];
      if (left <= -jump) return seconds;
      [left, seconds] = jump < 0 ? [left + jump, seconds] : [left, seconds + jump];
    }
    return seconds + left;
  };
  return { clockAt, duration: parts.reduce((sum, { length, jump }) => sum + length + Math.max(0, -jump), 5) };
}

it('settles only on times within a second, at any playback speed, and links back to them', () => {
  fc.assert(
    fc.property(scenes, fc.constantFrom(0.25, 0.5, 1), (parts, step) => {
      const { clockAt, duration } = broadcast(parts);
      const tracker = createTracker(emptySyncMap());
      let location;
      for (let time = 0; time <= duration; time += step) {
        tracker.observe(time, sure(clockAt(time)));
        location = tracker.locate(time);
        if (!location.settled) continue;
        expect(location).toMatchObject({ kind: 'live', game: 1 });
        expect(Math.abs(location.gameSeconds - Math.floor(clockAt(time)))).toBeLessThanOrEqual(1);
      }
      expect(location.settled).toBe(true);
      const link = videoTimeOf(tracker.map(), 122, duration);
      expect(Math.abs(clockAt(link.time) - 122.5)).toBeLessThanOrEqual(1);
    }),
    options,
  );
});

it('marks every time given for unseen video as an estimate', () => {
  fc.assert(
    fc.property(tenths(0, 30), tenths(0.5, 2000), (watched, gap) => {
      const tracker = createTracker(emptySyncMap());
      play(tracker, [0, watched], (time) => 300 + time);
      const location = tracker.locate(watched + gap);
      expect(location.kind === 'unknown' || location.source === 'estimated').toBe(true);
    }),
    options,
  );
});

it('stays small after a thousand seeks', () => {
  const tracker = createTracker(emptySyncMap());
  for (let seek = 0; seek < 1000; seek++) tracker.observe(seek * 20.123, sure((seek * 25) % 2400));
  expect(tracker.map().stretches).toHaveLength(MAX_STRETCHES);
  expect(JSON.stringify(tracker.map()).length).toBeLessThan(25_000);
});
