import fc from 'fast-check';
import { expect, it } from 'vitest';
import { riotEvents, SEEDED } from '../../tests/arbitraries';
import version1 from '../../tests/fixtures/games/version-1.json';
import detailed from '../../tests/fixtures/games/version-2-detailed.json';
import version2 from '../../tests/fixtures/games/version-2.json';
import { featuredGames, madeUpGame } from '../../tests/games';
import { isMajor } from './events';
import { packGame, unpackGame } from './game-file';

it('gives back the game that was packed', () => {
  fc.assert(
    fc.property(riotEvents(0, 2_400_000), (events) => {
      const game = madeUpGame(events);
      expect(unpackGame(JSON.parse(JSON.stringify(packGame(game))))).toEqual(game);
    }),
    SEEDED,
  );
});

it('opens version 1', () => {
  const game = unpackGame(version1);
  expect(game).toMatchObject({
    id: 'TEST1_7',
    patch: 903,
    tags: { blue: 'AAA', red: 'ZZZ' },
    endsAt: 150_000,
  });
  expect(game.players[6]).toMatchObject({
    id: 7,
    side: 'red',
    name: 'Gax',
    champion: 'Camille',
    role: 'jungle',
  });
  expect(game.frames[2]).toEqual({
    timestamp: 120_000,
    gold: Array(10).fill(1200),
    levels: Array(10).fill(2),
  });
  expect(game.events).toEqual([
    { type: 'ITEM_PURCHASED', timestamp: 5000, player: 3, item: 1036 },
    { type: 'CHAMPION_KILL', timestamp: 70_000, player: 1, victim: 6, assists: [2], x: 7400, y: 7400 },
  ]);
});

it('finds the missing minutes of a version 1 file', () => {
  expect(unpackGame(version1).gaps).toEqual([]);
  const frames = { ...version1.frames, times: [0, 60_000, 300_000] };
  expect(unpackGame({ ...version1, frames }).gaps).toEqual([
    { from: 120_000, until: 360_000, missing: 'events' },
  ]);
});

it('opens version 2, and writes it the same', () => {
  const game = unpackGame(version2);
  expect(game.gaps).toEqual([{ from: 100_000, until: 100_000, missing: 'monster' }]);
  expect(game.players.filter((player) => player.freeBoots).map(({ name }) => name)).toEqual(['Cyr']);
  expect(packGame({ ...game, shop: {}, warnings: ['Not stored.'] })).toEqual(version2);
});

it("opens version 2's optional detail, and writes it the same", () => {
  const game = unpackGame(detailed);
  expect(game.players[1]).toMatchObject({ spells: [4, 11], keystone: 8010 });
  expect(game.events[0]).toMatchObject({ damage: [{ by: 1, total: 600, ultimate: 600, ignite: 0 }] });
  expect(game.frames[2].detail).toBeDefined();
  expect(packGame(game)).toEqual(detailed);
});

it('refuses a newer or damaged file', () => {
  expect(() => unpackGame({ ...version1, version: 3 })).toThrow('newer Sidecaster');
  expect(() => unpackGame({ ...version1, events: { ...version1.events, columns: {} } })).toThrow('malformed');
});

it('holds records of 27 featured games, with nothing of the rest of their timelines', () => {
  expect(featuredGames).toHaveLength(27);
  expect(
    featuredGames.every(
      (game) => game.detail === 'record' && game.events.length > 10 && game.events.every(isMajor),
    ),
  ).toBe(true);
});
