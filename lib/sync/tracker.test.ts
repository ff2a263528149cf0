import { beforeEach, describe, expect, it } from 'vitest';
import { noClock, play, readingOf, sure } from '../../tests/fake-readings';
import { emptySyncMap } from './sync-map';
import { createTracker, type SyncTracker } from './tracker';

let tracker: SyncTracker;
beforeEach(() => {
  tracker = createTracker(emptySyncMap());
});
const hidden = () => noClock();
/** Live play from 10:00 to 11:00, at video times 1000 to 1060. */
const watchAMinute = () => play(tracker, [1000, 1060], (time) => time - 400);
const look = (time, reading) => {
  tracker.observe(time, reading);
  return tracker.locate(time);
};

describe('single frames', () => {
  it('answers at once from a sure one', () => {
    expect(look(700.3, sure(324))).toEqual({
      kind: 'live',
      gameSeconds: 324,
      game: 1,
      source: 'read',
      paused: false,
      settled: false,
    });
  });

  it.each([
    ['unclear', readingOf([[324, 0.6]])],
    ['low-quality', readingOf([[324, 0.92]], 360)],
    ['low-quality', noClock(240)],
    ['no-clock', noClock(360)],
  ])('gives the cause %s, however often a paused frame is sent', (cause, reading) => {
    for (let i = 0; i < 10; i++) expect(look(700, reading)).toEqual({ kind: 'unknown', cause });
  });

  it('settles a doubtful one by a stretch seen earlier', () => {
    watchAMinute();
    const torn = readingOf([
      [1020, 0.55],
      [900, 0.45],
    ]);
    expect(look(1300.2, torn)).toMatchObject({ kind: 'live', gameSeconds: 900 });
  });

  it('overrules a misread digit during play', () => {
    watchAMinute();
    expect(look(1060.5, sure(780))).toMatchObject({ gameSeconds: 660, source: 'estimated', settled: false });
  });

  it('forgets a wild misread once play goes on', () => {
    watchAMinute();
    expect(look(1060.5, sure(2345))).toMatchObject({ settled: false });
    play(tracker, [1061, 1062], (time) => time - 400);
    expect(tracker.locate(1060.5)).toMatchObject({ kind: 'live', gameSeconds: 660, settled: true });
    expect(tracker.map().stretches).toHaveLength(1);
  });

  it('takes back a misread first frame', () => {
    tracker.observe(1000, sure(1140));
    play(tracker, [1000.5, 1003], (time) => time - 400);
    expect(tracker.locate(1000)).toMatchObject({ kind: 'live', gameSeconds: 600 });
  });

  it('does not see a pause in one misread that repeats an earlier time', () => {
    play(tracker, [1000, 1060.5], (time) => time - 400);
    expect(look(1064, sure(660))).toMatchObject({ paused: false, settled: false });
  });

  it('takes a frame that arrives late', () => {
    watchAMinute();
    expect(look(1059.7, sure(659))).toMatchObject({ gameSeconds: 659, source: 'read', settled: true });
    expect(tracker.map().stretches).toMatchObject([{ start: 1000, end: 1060 }]);
  });
});

describe('blurred video', () => {
  const blurred = (clock, rival) =>
    readingOf(
      [
        [Math.floor(clock), 0.6],
        [Math.floor(rival), 0.4],
      ],
      360,
    );

  it('is read from several frames when none is enough', () => {
    play(tracker, [0, 4], (time) => blurred(810 + time, 810 + ((time * 14 + 3) % 10)));
    expect(tracker.locate(4)).toMatchObject({ kind: 'live', gameSeconds: 814, source: 'read' });
  });

  it('gains no certainty from the same doubtful minute seen many times', () => {
    play(tracker, [0, 20], (time) => blurred(930 + time, 810 + time));
    expect(tracker.locate(20)).toEqual({ kind: 'unknown', cause: 'low-quality' });
  });
});

describe('the run of play', () => {
  it.each([0.125, 0.5, 1, 2, 8])('is one stretch with frames %d s apart', (step) => {
    play(tracker, [1000, 1064], (time) => time - 400, step);
    expect(tracker.locate(1064)).toMatchObject({ gameSeconds: 664, settled: true });
    expect(tracker.map().stretches).toHaveLength(1);
  });

  it('follows an upload that runs 6% fast', () => {
    play(tracker, [0, 300], (time) => 800 + 1.06 * time);
    for (let time = 0; time <= 300; time += 7)
      expect(Math.abs(tracker.locate(time).gameSeconds - Math.floor(800 + 1.06 * time))).toBeLessThanOrEqual(
        1,
      );
  });

  it('follows a cut on its first frame', () => {
    watchAMinute();
    expect(look(1060.5, sure(1063))).toMatchObject({ kind: 'live', gameSeconds: 1063, game: 1 });
  });

  it('holds at a frozen clock and resumes', () => {
    watchAMinute();
    play(tracker, [1060.5, 1200], () => 660);
    expect(tracker.locate(1200)).toMatchObject({ kind: 'live', paused: true, gameSeconds: 660 });
    play(tracker, [1200.5, 1210], (time) => time - 540);
    expect(tracker.locate(1210)).toMatchObject({ kind: 'live', paused: false, gameSeconds: 670, game: 1 });
    expect(tracker.locate(1100)).toMatchObject({ paused: true, gameSeconds: 660 });
  });

  it('marks a time in unseen video as an estimate, and gives none far away', () => {
    watchAMinute();
    expect(tracker.locate(1066.2)).toMatchObject({ gameSeconds: 666, source: 'estimated', settled: false });
    expect(tracker.locate(1200)).toEqual({ kind: 'unknown', cause: 'unseen' });
    play(tracker, [1400, 1410], (time) => time - 400);
    expect(tracker.locate(1200.2)).toMatchObject({ gameSeconds: 800, source: 'estimated' });
  });

  it('corrects a stored map when 40 s of adverts were stitched in', () => {
    watchAMinute();
    play(tracker, [1500, 1560], (time) => time - 400);
    tracker = createTracker(tracker.map());
    expect(tracker.locate(1550.2)).toMatchObject({ gameSeconds: 1150, source: 'estimated' });
    expect(look(1550, sure(1110))).toMatchObject({ kind: 'live', gameSeconds: 1110, source: 'read' });
    expect(tracker.locate(1030).kind).toBe('unknown');
  });
});

describe('outside live play', () => {
  it('calls a hidden clock a replay, then a break', () => {
    watchAMinute();
    play(tracker, [1060.5, 1080], hidden);
    expect(tracker.locate(1080)).toMatchObject({ kind: 'replay', clockShown: false, gameSeconds: 660 });
    play(tracker, [1080.5, 1300], hidden);
    expect(tracker.locate(1300)).toMatchObject({ kind: 'break', gameSeconds: 660 });
  });

  it('gives the replayed time when it is shown', () => {
    watchAMinute();
    play(tracker, [1060.5, 1080], (time) => time - 450);
    expect(tracker.locate(1080)).toMatchObject({
      kind: 'replay',
      clockShown: true,
      gameSeconds: 630,
      game: 1,
    });
    play(tracker, [1080.5, 1090], (time) => time - 400);
    expect(tracker.locate(1090)).toMatchObject({ kind: 'live', gameSeconds: 690, game: 1 });
  });

  it('knows the draft once the game has been seen', () => {
    watchAMinute();
    expect(look(200, noClock())).toEqual({ kind: 'before-game', game: 1 });
  });

  it('does not take a countdown for the game clock', () => {
    play(tracker, [0, 1], (time) => 300.9 - time);
    expect(tracker.locate(1)).not.toMatchObject({ settled: true });
    for (let time = 1.5; time < 20; time += 0.5) {
      const location = look(time, sure(300.9 - time));
      if (time >= 2) expect(location).toEqual({ kind: 'before-game', game: 1 });
    }
  });
});

describe('several games', () => {
  it.each([
    ['an earlier time', 300],
    ['a later time', 1500],
  ])('counts a new game an hour on that shows %s', (_, clock) => {
    watchAMinute();
    expect(look(4600, sure(clock))).toMatchObject({ kind: 'live', game: 2 });
    expect(tracker.locate(1030)).toMatchObject({ game: 1 });
  });

  it('renumbers when an earlier game is found', () => {
    expect(look(4600, sure(300))).toMatchObject({ game: 1 });
    watchAMinute();
    expect(tracker.locate(4600)).toMatchObject({ game: 2 });
  });

  it('counts a new game straight after the last in highlights', () => {
    play(tracker, [0, 30], (time) => 1900 + time);
    play(tracker, [30.5, 40], (time) => 150 + time);
    expect(tracker.locate(40)).toMatchObject({ kind: 'live', game: 2 });
  });

  it('keeps one game across a half-hour pause', () => {
    watchAMinute();
    play(tracker, [2860, 2870], (time) => time - 2200);
    expect(tracker.locate(2870)).toMatchObject({ kind: 'live', game: 1 });
  });

  it('takes an early play shown after the game for a replay', () => {
    play(tracker, [2000, 2030], (time) => time - 100);
    play(tracker, [2030.5, 2200], hidden);
    play(tracker, [2200.5, 2220], (time) => time - 1300);
    expect(tracker.locate(2220)).toMatchObject({ kind: 'replay', game: 1, gameSeconds: 920 });
  });
});

describe('a typed time', () => {
  it('wins over readings until the next cut', () => {
    watchAMinute();
    tracker.correct(1060, 780);
    expect(tracker.locate(1060)).toMatchObject({ gameSeconds: 780, source: 'typed' });
    play(tracker, [1060.5, 1070], (time) => time - 400);
    expect(tracker.locate(1070)).toMatchObject({ gameSeconds: 790, source: 'typed' });
    play(tracker, [1070.5, 1080], (time) => time);
    expect(tracker.locate(1080)).toMatchObject({ gameSeconds: 1080, source: 'read' });
  });

  it('ends at a pause', () => {
    watchAMinute();
    tracker.correct(1030, 600);
    play(tracker, [1060.5, 1100], () => 660);
    play(tracker, [1100.5, 1110], (time) => time - 440);
    expect(tracker.locate(1110)).toMatchObject({ gameSeconds: 670, source: 'read' });
  });

  it('carries a video that cannot be read, and yields to a later one', () => {
    play(tracker, [990, 1000], hidden);
    tracker.correct(1000, 600);
    play(tracker, [1000.5, 1300], hidden);
    expect(tracker.locate(1030)).toMatchObject({ kind: 'live', gameSeconds: 630, source: 'typed' });
    expect(tracker.locate(1300)).toMatchObject({ kind: 'live', gameSeconds: 900, source: 'estimated' });
    tracker.correct(1300, 850);
    expect(createTracker(tracker.map()).locate(1310)).toMatchObject({ gameSeconds: 860, source: 'typed' });
  });

  it('replaces a mistyped one from a moment before', () => {
    tracker.correct(1000, 1600);
    tracker.correct(1008, 608);
    expect(tracker.locate(1008)).toMatchObject({ kind: 'live', gameSeconds: 608, game: 1 });
  });
});
