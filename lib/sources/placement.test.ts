import fc from 'fast-check';
import { expect, it } from 'vitest';
import { guessClock, placeGame, withChoice } from './placement';

const game = (number, start = null, draft = null) => ({
  gameId: `TEST1_${number}`,
  teams: ['A', 'B'],
  event: 'Cup',
  stage: 'Final',
  date: '2026-01-01',
  series: 'Final_1',
  number,
  start,
  draft,
});
const at = (time, gameSeconds = null, runAt = () => 1) => ({ time, gameSeconds, runAt });
const idAt = (links, position) => {
  const placement = placeGame({ listed: [], chosen: [], ...links }, position);
  return placement.gameId ?? placement.kind;
};
const choice = (number, videoTime) => ({
  videoTime,
  gameId: `TEST1_${number}`,
  listing: game(number),
  imported: false,
  isOnlyGame: false,
});

it('gives each moment of a series its own game, with pauses and with start links that are minutes out', () => {
  const played = fc.record({
    draft: fc.integer({ min: 400, max: 900 }),
    length: fc.integer({ min: 1100, max: 3300 }),
    pause: fc.integer({ min: 0, max: 600 }),
    linkError: fc.integer({ min: -395, max: 117 }),
    share: fc.double({ min: 0, max: 1, noNaN: true }),
  });
  fc.assert(
    fc.property(fc.array(played, { minLength: 1, maxLength: 5 }), (games) => {
      let end = 0;
      const clicks = games.map(({ draft, length, pause, linkError, share }, index) => {
        const zero = end + draft;
        end = zero + length + pause;
        const clock = Math.floor(share * length);
        return {
          listing: game(index + 1, zero + linkError),
          clock,
          time: zero + clock + (share > 0.5 ? pause : 0),
        };
      });
      const listed = clicks.map(({ listing }) => listing).reverse();
      for (const { listing, clock, time } of clicks)
        expect(idAt({ listed }, at(time, clock))).toBe(listing.gameId);
    }),
    { seed: 6, numRuns: 500 },
  );
});

it('keeps a replay with its game, though the next draft has begun', () => {
  const listed = [game(1, 500), game(2, 3000, 2600)];
  expect([idAt({ listed }, at(2700)), idAt({ listed }, at(2700, 1500))]).toEqual(['TEST1_2', 'TEST1_1']);
});

it('tells games apart by their draft links alone', () => {
  const listed = [game(1), game(2, null, 2600)];
  expect([idAt({ listed }, at(2000, 1500)), idAt({ listed }, at(3600, 600))]).toEqual(['TEST1_1', 'TEST1_2']);
});

it('is unsure, never wrong, where a game is not listed or links have no times', () => {
  expect(idAt({ listed: [game(1, 500)] }, at(3600, 600))).toBe('unsure');
  expect(idAt({ listed: [game(2, 3000)] }, at(1100, 600))).toBe('unsure');
  expect(idAt({ listed: [game(1), game(2)] }, at(100, 300))).toBe('unsure');
  expect(idAt({ listed: [game(1, 0), game(2, 0)] }, at(100, 300))).toBe('unsure');
  expect(
    idAt(
      { listed: [game(1)] },
      at(3600, 600, () => 2),
    ),
  ).toBe('unsure');
  expect(idAt({}, at(1))).toBe('unknown');
});

it("lets the viewer's choice win, for that game of the video only", () => {
  const links = withChoice({ listed: [game(1, 500), game(2, 3000)], chosen: [] }, choice(9, 1000), at(1000));
  expect([idAt(links, at(600, 100)), idAt(links, at(3600, 600))]).toEqual(['TEST1_9', 'TEST1_2']);
});

it('replaces a choice in the same part of the video, however far apart, and adds one for another part', () => {
  const inParts = (time) => ({ ...at(time), partAt: (other) => Number(other > 1000) });
  const first = withChoice({ listed: [], chosen: [] }, choice(1, 60), inParts(60));
  expect(withChoice(first, choice(2, 900), inParts(900)).chosen).toEqual([choice(2, 900)]);
  expect(idAt(first, inParts(1400))).toBe('unsure');
  const both = withChoice(first, choice(2, 1400), inParts(1400));
  expect([10, 900, 1100].map((time) => idAt(both, inParts(time)))).toEqual(['TEST1_1', 'TEST1_1', 'TEST1_2']);
});

it('guesses 0:27 at the start link', () => {
  expect([guessClock(game(1, 500), 500), guessClock(game(1), 500)]).toEqual([27, null]);
});
