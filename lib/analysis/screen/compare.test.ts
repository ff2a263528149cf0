import { describe, expect, it } from 'vitest';
import { featuredGames, final, secondsOf } from '../../../tests/games';
import { boardAt } from '../../../tools/screen/made-up-readings';
import { conflictsOf, earliestClockOf, isSurelyOf } from './compare';

const second = featuredGames.find(({ id }) => id === 'TRLH4_1002520051');
const glimpseAt = (game, typed) => ({
  time: 0,
  clock: secondsOf(typed),
  board: boardAt(game, secondsOf(typed)),
});
const clocksOf = (game) => Array.from({ length: Math.floor(game.endsAt / 37_000) }, (_, step) => 37 * step);

describe('a record', () => {
  it('never conflicts with its own scoreboard', () => {
    for (const game of featuredGames)
      for (const clock of clocksOf(game))
        expect(conflictsOf({ time: 0, clock, board: boardAt(game, clock) }, game)).toBe(0);
  });

  it("conflicts with another game's, and with its own at another clock", () => {
    expect(conflictsOf(glimpseAt(second, '20:00'), final)).toBeGreaterThanOrEqual(2);
    expect(conflictsOf({ ...glimpseAt(final, '25:00'), clock: 900 }, final)).toBeGreaterThanOrEqual(3);
  });

  it("takes both sides' turrets for one conflict, since a layout can hide them", () => {
    const glimpse = glimpseAt(final, '20:00');
    glimpse.board.blue.towers = glimpse.board.red.towers = 9;
    expect(conflictsOf(glimpse, final)).toBe(1);
  });

  it('is not held to totals that a gap has spoilt', () => {
    const damaged = { ...final, gaps: [{ from: 0, until: 60_000, missing: 'events' }] };
    expect([
      conflictsOf(glimpseAt(second, '20:00'), damaged),
      isSurelyOf(glimpseAt(final, '20:00'), damaged),
    ]).toEqual([0, false]);
  });

  it('is surely the game only once the scoreboard could tell it from another', () => {
    const areSure = (typed) => [final, second].map((game) => isSurelyOf(glimpseAt(final, typed), game));
    expect([areSure('2:00'), areSure('20:00')]).toEqual([
      [false, false],
      [true, false],
    ]);
  });
});

it('bounds a hidden clock from below, by under two minutes', () => {
  for (const game of featuredGames)
    for (const clock of clocksOf(game).slice(4)) {
      const early = clock - earliestClockOf(boardAt(game, clock), game);
      expect(early >= 0 && early < 120, `${game.id} ${clock}: ${early}`).toBe(true);
    }
  expect(earliestClockOf(boardAt(second, 1200), final)).toBeNull();
});
