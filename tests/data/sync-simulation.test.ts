import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { expect, it } from 'vitest';
import { noClock, sure } from '../fake-readings';
import { DIGIT_SECONDS, DIGIT_VALUES, digitsOf } from '../../lib/screen/reading';
import { emptySyncMap } from '../../lib/sync/sync-map';
import { createTracker } from '../../lib/sync/tracker';
import { dataPath, describeWithData } from '../shared-data';

const UNREADABLE = 0.2;
const MISREAD = 0.02;
const VIEWINGS = 6;

function loadVideos() {
  const rows = parse(readFileSync(dataPath('leaguepedia/clock-segments.excerpt.csv')), { columns: true });
  return [...new Set(rows.map((row) => row.name))].map((name) =>
    rows
      .filter((row) => row.name === name)
      .map((row) => ({
        start: +row.vod_start_s,
        end: +row.vod_end_s,
        offset: +row.offset_s,
        live: row.live === 'True',
      })),
  );
}

/** Park and Miller's generator. */
function seeded(seed) {
  const modulus = 2 ** 31 - 1;
  return () => (seed = (seed * 48_271) % modulus) / modulus;
}

/** The clock is hidden between stretches. Every misread is a confident one: one digit, or any time at all. */
function readingAt(stretch, time, random) {
  const [luck, pick] = [random(), (count) => Math.floor(random() * count)];
  if (!stretch || luck < UNREADABLE) return noClock();
  const seconds = Math.floor(time + stretch.offset);
  if (luck >= UNREADABLE + MISREAD) return sure(seconds);
  if (random() < 0.5) return sure(pick(3600));
  const place = pick(4);
  const digit = digitsOf(seconds)[place];
  const other = (digit + 1 + pick(DIGIT_VALUES[place] - 1)) % DIGIT_VALUES[place];
  return sure(seconds + (other - digit) * DIGIT_SECONDS[place]);
}

/**
 * A viewer watches at one of three speeds, clicks about every 15 s and seeks after one click in six.
 * The panel samples twice a second, and four times a second for up to 3 s after an unsettled click.
 */
function view(stretches, random) {
  const tracker = createTracker(emptySyncMap());
  const duration = stretches.at(-1).end;
  const stretchAt = (time) => stretches.find(({ start, end }) => time >= start && time <= end);
  const observe = (time) => tracker.observe(time, readingAt(stretchAt(time), time, random));
  const speed = [1, 1.5, 2][Math.floor(random() * 3)];
  const clicks = [];
  let time = random() * duration;
  while (clicks.length < 60) {
    for (const click = time + random() * 30; time < click; time += speed * (0.48 + random() * 0.04))
      observe(time);
    const clicked = time;
    observe(clicked);
    const first = tracker.locate(clicked);
    let final = first;
    for (let extra = 0; extra < 12 && !final.settled; extra++) {
      observe((time += speed * 0.25));
      final = tracker.locate(clicked);
    }
    const stretch = stretchAt(clicked);
    clicks.push({ stretch, truth: stretch && Math.floor(clicked + stretch.offset), first, final });
    time = random() < 1 / 6 || time > duration ? random() * duration : time + 0.25;
  }
  return clicks;
}

describeWithData('the sync on measured stretches of MSI 2025', () => {
  it('is within 1 s for 99% of clicks on live play, with 20% of frames unreadable and 2% misread', () => {
    const clicks = loadVideos().flatMap((stretches, index) => {
      const random = seeded(index + 1);
      return Array.from({ length: VIEWINGS }, () => view(stretches, random)).flat();
    });
    const live = clicks.filter(({ stretch }) => stretch?.live);
    const isRight = (location, truth) =>
      location.kind === 'live' && location.game === 1 && Math.abs(location.gameSeconds - truth) <= 1;
    const right = (answer) => live.filter((click) => isRight(click[answer], click.truth)).length;
    const wrong = live.filter(({ final, truth }) => Math.abs(final.gameSeconds - truth) > 1).length;
    console.info(
      `${live.length} clicks: ${right('first')} right at once, ${right('final')} in the end, ${wrong} wrong`,
    );

    expect(live.length).toBeGreaterThan(1500);
    expect(right('final') / live.length).toBeGreaterThanOrEqual(0.99);
  });

  it('calls the measured replay a replay, at the time that it shows', () => {
    const stretches = loadVideos().find((video) => video.some(({ live }) => !live));
    const replay = stretches.find(({ live }) => !live);
    const [tracker, random] = [createTracker(emptySyncMap()), seeded(9)];
    const middle = replay.start + 10;
    for (let time = replay.start - 30; time <= middle + 2; time += 0.5) {
      const stretch = stretches.find(({ start, end }) => time >= start && time <= end);
      tracker.observe(time, readingAt(stretch, time, random));
    }
    const location = tracker.locate(middle);
    expect(location).toMatchObject({ kind: 'replay', clockShown: true, game: 1 });
    expect(Math.abs(location.gameSeconds - Math.floor(middle + replay.offset))).toBeLessThanOrEqual(1);
  });
});
