import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { featuredGames } from '../../../tests/games';
import { board, watch } from '../../../tests/made-up-glimpses';
import { glimpsesOf } from '../../../tools/screen/made-up-readings';
import { tallyTold } from '../../../tools/screen/told-changes';
import { changesOf } from './changes';
import { watchedUntil } from './glimpses';
import { briefOfBoard, briefOfGlimpses } from './screen-brief';
import { screenWinChance } from './win-chance';

const blueKills = (values) =>
  values.map((kills, clock) => ({ time: clock, clock, board: board({ kills: [kills, 0] }) }));
const risesIn = (values) => changesOf(blueKills(values)).map(({ until, gains }) => [until, gains.blue.kills]);

describe('a count', () => {
  it.each([
    ['one that falls back', [3, 3, 3, 4, 3, 3], []],
    ['a leap', [3, 3, 3, 8, 8, 3, 3], []],
    ['a dip', [8, 8, 8, 3, 3, 8, 8], []],
    ['a first reading that is too high', [9, 4, 4, 4], []],
    ['unread values', [3, null, null, 4, null, 4], [[3, 1]]],
    ['a misreading between two kills', [3, 3, 4, 9, 5, 5], [[4, 2]]],
  ])('tells only real rises, despite %s', (_, values, rises) => {
    expect(risesIn(values)).toEqual(rises);
  });

  it('is not known once the screen has long said otherwise', () => {
    const killsAfter = (values) => briefOfGlimpses(blueKills([...Array(60).fill(8), ...values])).kills;
    expect([killsAfter([3]), killsAfter([3, 3, 3])]).toEqual([{ blue: 8, red: 0 }, null]);
  });

  it('is told whole and once, over real games read without fault and with replays', () => {
    for (const game of featuredGames.slice(0, 3)) {
      const glimpses = glimpsesOf(game, { unread: 0, wrong: 0, lasts: 1, replayed: 1 }, () => 0.5);
      for (const { real, told, right } of Object.values(tallyTold(game, glimpses))) {
        expect(real).toBeGreaterThan(0);
        expect([told, right]).toEqual([real, real]);
      }
    }
  });
});

it('passes over a gold figure that is out of line', () => {
  const glimpses = watch([0, 10, { gold: [20_000, 20_000] }], [10, 11, { gold: [70_000, 20_100] }]);
  expect(briefOfGlimpses(glimpses).gold).toEqual({ blue: 20_000, red: 20_100 });
});

it('names the sides by colour until it has their tags, and then by most readings', () => {
  expect(briefOfBoard(board({ tags: [null, null] })).tags).toEqual({ blue: 'Blue', red: 'Red' });
  const glimpses = watch([0, 5, { tags: ['T1', 'GEN'] }], [5, 6, { tags: ['TI', null] }]);
  expect(briefOfGlimpses(glimpses).tags).toEqual({ blue: 'T1', red: 'GEN' });
});

it('has nothing to say with neither kills nor gold', () => {
  expect(briefOfBoard(board({ kills: [1, null], gold: [null, 9000] }))).toBeNull();
});

it('rates the same lead higher early than late', () => {
  const chanceOf = (red) => screenWinChance({ kills: null, towers: null, gold: { blue: red + 3000, red } });
  expect(chanceOf(15_000)).toBeGreaterThan(chanceOf(60_000));
  expect(chanceOf(60_000)).toBeGreaterThan(0.5);
});

describe('what has been watched', () => {
  const clocksUntil = (pairs, time) =>
    watchedUntil(
      pairs.map(([time, clock]) => ({ time, clock, board: board() })),
      time,
    ).map(({ clock }) => clock);

  it.each([
    [
      'a replay',
      [
        [100, 600],
        [110, 570],
        [130, 630],
      ],
      [600, 630],
    ],
    [
      'a seek forward',
      [
        [100, 600],
        [700, 1200],
      ],
      [600, 1200],
    ],
    [
      'a pause off screen',
      [
        [100, 600],
        [900, 605],
      ],
      [600, 605],
    ],
    [
      'the next game',
      [
        [100, 1800],
        [130, 200],
      ],
      [200],
    ],
    [
      'a skip that may hide a new game',
      [
        [100, 600],
        [3000, 900],
      ],
      [900],
    ],
  ])('is of one game, across %s', (_, pairs, clocks) => {
    expect(clocksUntil(pairs, Infinity)).toEqual(clocks);
  });

  it('owes nothing to later glimpses', () => {
    const value = fc.option(fc.nat(9));
    const glimpse = fc.tuple(fc.nat(400), value, value);
    fc.assert(
      fc.property(fc.array(glimpse, { maxLength: 60 }), fc.nat(60), (drawn, now) => {
        const all = drawn.map(([clock, kills, towers], time) => ({
          time,
          clock,
          board: board({ kills: [kills, 0], towers: [0, towers] }),
        }));
        expect(briefOfGlimpses(watchedUntil(all, now))).toEqual(
          briefOfGlimpses(watchedUntil(all.slice(0, now + 1), Infinity)),
        );
      }),
      { seed: 14 },
    );
  });
});
