import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { riotEvents, SEEDED } from '../../../tests/arbitraries';
import { madeUpGame, madeUpRiotGame, riot } from '../../../tests/games';
import { InputError } from '../game';
import { pairDocuments } from './documents';
import { readRiotGame } from './read-game';

const read = (...files) => readRiotGame(pairDocuments(files));
const only = (event) => madeUpGame([event]).events[0];

describe('wrappers', () => {
  it('reads the same game from all five, in either order, however its events are filed', () => {
    fc.assert(
      fc.property(riotEvents(0, 2_400_000), (events) => {
        const { match, timeline } = madeUpRiotGame(events);
        const expected = read({ match, timeline });
        const wrap = (info) => ({ metadata: {}, info });
        const filedLast = {
          gameId: 7,
          participants: [],
          frames: timeline.frames.map((frame, i) => ({ ...frame, events: i === 40 ? events : [] })),
        };
        for (const files of [
          [{ ...match, timeline }],
          [match, timeline],
          [timeline, match],
          [match, filedLast],
          [wrap(filedLast), wrap(match)],
        ]) {
          expect(read(...files)).toEqual(expected);
        }
        const times = expected.events.map((event) => event.timestamp);
        expect(times).toEqual(times.toSorted((a, b) => a - b));
      }),
      { ...SEEDED, numRuns: 30 },
    );
  });

  it('turns any damage to a file into a message, never a crash', () => {
    const events = [
      riot.kill('0:10', 1, 6, [2]),
      riot.building('0:20', 1, 200, 'MID_LANE'),
      riot.monster('0:30', 2, 'DRAGON'),
    ];
    const paths = (value, path = []) => [
      path,
      ...(typeof value === 'object'
        ? Object.keys(value).flatMap((key) => paths(value[key], [...path, key]))
        : []),
    ];
    const whole = JSON.stringify(madeUpRiotGame(events, { minutes: 0 }));
    let refused = 0;
    fc.assert(
      fc.property(
        fc.constantFrom(...paths(JSON.parse(whole)).slice(1)),
        fc.jsonValue({ maxDepth: 1 }),
        (path, junk) => {
          const file = JSON.parse(whole);
          path.slice(0, -1).reduce((part, key) => part[key], file)[path.at(-1)] = junk;
          try {
            expect(read(file).players).toHaveLength(10);
          } catch (error) {
            expect(error).toBeInstanceOf(InputError);
            refused++;
          }
        },
      ),
      { ...SEEDED, numRuns: 600 },
    );
    expect(refused).toBeGreaterThan(200);
  });

  const { match, timeline } = madeUpRiotGame();
  it.each([
    [[timeline], /match file as well/],
    [[match], /timeline file as well/],
    [[{ hello: 1 }], /neither a Riot match nor/],
    [[match, match], /more than one/],
    [[match, { ...timeline, gameId: 8 }], /game 7.*game 8/],
    [[{ ...match, gameMode: 'ARAM', mapId: 12 }, timeline], /ARAM/],
    [[{ ...match, participants: match.participants.slice(1) }, timeline], /ten players/],
    [[match, { frames: [{ timestamp: 'soon' }] }], /frames\[0\]\.timestamp/],
  ])('names what is wrong (%#)', (files, message) => expect(() => read(...files)).toThrow(message));
});

describe("Riot's traps", () => {
  it('credits a building or plate to the side that did not lose it, and id 0 to nobody', () => {
    expect(only(riot.building('9:00', 0, 100, 'TOP_LANE', 'OUTER_TURRET'))).toMatchObject({
      side: 'red',
      player: null,
    });
    const plate = riot.event('9:00', 'TURRET_PLATE_DESTROYED', {
      teamId: 200,
      killerId: 0,
      laneType: 'BOT_LANE',
    });
    expect(only(plate)).toMatchObject({ side: 'blue', player: null, lane: 'bottom' });
  });

  it('takes a monster with no killer for a despawn', () => {
    expect(only({ ...riot.monster('19:45', 0, 'RIFTHERALD'), killerTeamId: 300 })).toMatchObject({
      side: null,
    });
  });

  it("keeps the soul once, and a soul for team 0 as nobody's", () => {
    const souls = [0, 100, 100].map((teamId, i) =>
      riot.event(`2${i}:00`, 'DRAGON_SOUL_GIVEN', { teamId, name: 'Ocean' }),
    );
    expect(madeUpGame(souls).events.map((event) => event.side)).toEqual([null, 'blue']);
  });

  it('ignores what it does not know, and keeps no winner', () => {
    const events = [
      riot.event('1:00', 'NEW_THING'),
      riot.monster('2:00', 1, 'VILEMAW'),
      riot.event('40:10', 'GAME_END', { winningTeam: 100 }),
    ];
    expect(madeUpGame(events).events).toEqual([{ type: 'GAME_END', timestamp: 2_410_000 }]);
  });

  it('reports a timeline that stops early', () => {
    const { match, timeline } = madeUpRiotGame();
    expect(read(match, timeline).truncatedAt).toBeNull();
    expect(read(match, { frames: timeline.frames.slice(0, 11) }).truncatedAt).toBe(600_000);
  });
});

describe('line-ups', () => {
  const withNames = (rename) => {
    const { match, timeline } = madeUpRiotGame();
    match.participantIdentities.forEach(
      ({ player }, seat) => (player.summonerName = rename(player.summonerName, seat)),
    );
    return read(match, timeline);
  };

  it('splits tags from names, and names champions by number', () => {
    const game = withNames(
      (name, seat) => [' AAA  Two Words ', 'aaa Bex', 'StandIn', 'AAA Line\nBreak'][seat] ?? name,
    );
    expect(game.tags).toEqual({ blue: 'AAA', red: 'ZZZ' });
    expect(game.players.slice(0, 4).map(({ name }) => name)).toEqual([
      'Two Words',
      'Bex',
      'StandIn',
      'Line Break',
    ]);
    expect(game.players[9]).toMatchObject({
      champion: 'Wukong',
      championIcon: 'MonkeyKing',
      role: 'support',
    });
  });

  it('falls back to sides and champions when there are no names', () => {
    const game = withNames(() => '');
    expect([game.tags, game.players[0].name]).toEqual([{ blue: 'Blue', red: 'Red' }, 'Urgot']);
  });
});
