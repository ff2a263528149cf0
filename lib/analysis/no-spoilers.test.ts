import fc from 'fast-check';
import { expect, it } from 'vitest';
import { riotEvents, SEEDED } from '../../tests/arbitraries';
import { featuredGames, madeUpRiotGame, riot } from '../../tests/games';
import { groundsOf } from '../take/grounds';
import { promptOf } from '../take/prompt';
import { coverageAt, cutAt } from '../match/cut';
import { pairDocuments } from '../match/riot/documents';
import { readRiotGame } from '../match/riot/read-game';
import { allStatements } from '../story/all-statements';
import { storyAfter } from '../story/follow';
import { moreOf, storyOf } from '../story/story';
import { catchUpOf, playerStoryOf } from '../story/study';
import { narrate } from '../wording/narrate';
import { briefOf } from './brief';
import { trendOf } from './trend';

function everythingShown(game, clock) {
  const brief = briefOf(cutAt(game, clock));
  const told = ['fan', 'newcomer'].map((level) => [
    narrate(brief, level),
    promptOf(groundsOf(brief), { level, language: 'en' }),
  ]);
  return JSON.stringify([
    coverageAt(game, clock),
    brief,
    storyOf(brief),
    allStatements(brief),
    moreOf(brief, storyOf(brief)),
    catchUpOf(brief),
    playerStoryOf(brief, 3),
    storyAfter(game, clock, [{ gameSeconds: clock - 60, story: storyOf(briefOf(cutAt(game, clock - 60))) }]),
    told,
    trendOf(cutAt(game, clock)),
  ]);
}

it("shows the same whatever Riot's files say of the future, the length, the date and the result", () => {
  const moments = fc.integer({ min: 0, max: 2200 }).chain((clock) => {
    const future = riotEvents(clock * 1000 + 1000, clock * 1000 + 90_000);
    return fc.tuple(
      fc.constant(clock),
      riotEvents(Math.max(0, clock * 1000 - 200_000), clock * 1000 + 999),
      future,
      future,
    );
  });
  const versions = fc.constantFrom('9.3.1', '14.3.1', '15.12.1', '16.4.1');
  fc.assert(
    fc.property(
      moments,
      fc.integer({ min: 39, max: 70 }),
      versions,
      ([clock, past, oneFuture, another], minutes, version) => {
        const original = madeUpRiotGame([...past, ...oneFuture], { version });
        const end = { type: 'GAME_END', timestamp: minutes * 60_000, winningTeam: 200 };
        const rewritten = madeUpRiotGame([...past, ...another, end], { minutes, version });
        Object.assign(rewritten.match, {
          gameId: 99,
          platformId: 'OTHER',
          gameCreation: 1,
          teams: [{ teamId: 200, win: 'Win' }],
        });
        for (const [files, figure] of [
          [original, 0],
          [rewritten, 3871],
        ]) {
          for (const seat of files.match.participants) {
            const perks = { styles: [{ selections: [{ perk: 8304, var1: figure }] }] };
            Object.assign(seat, {
              perks,
              stats: { perk0: 8005, perk0Var1: figure },
              spell1Casts: figure,
              totalMinionsKilled: figure,
              deaths: figure,
              item0: figure,
              roleBoundItem: figure,
            });
          }
        }
        for (const frame of rewritten.timeline.frames.filter(
          ({ timestamp }) => timestamp > clock * 1000 + 999,
        )) {
          Object.assign(frame.participantFrames[3], {
            totalGold: 90_000,
            level: 18,
            minionsKilled: 999,
            xp: 1,
            currentGold: 9000,
            position: { x: 5007, y: 10471 },
          });
        }
        const [a, b] = [original, rewritten].map((files) =>
          everythingShown(readRiotGame(pairDocuments([files])), clock),
        );
        expect(b).toBe(a);
      },
    ),
    SEEDED,
  );
});

it('shows nothing of damage still to come, nor of how long a gap will last', () => {
  const without = (from, count, events = []) => {
    const files = madeUpRiotGame([riot.kill('13:30', 1, 6), riot.kill('14:50', 2, 7), ...events]);
    files.timeline.frames.splice(from, count);
    return readRiotGame(files);
  };
  const unreadable = riot.event('30:00', 'CHAMPION_KILL');
  expect(everythingShown(without(15, 10, [unreadable]), 899)).toBe(everythingShown(without(0, 0), 899));
  expect(everythingShown(without(15, 10), 1020)).toBe(everythingShown(without(15, 4), 1020));
  expect(everythingShown(without(15, 10), 1020)).not.toBe(everythingShown(without(0, 0), 1020));
});

it("shows the same for a real game when its future is swapped for another game's", () => {
  const game = fc.constantFrom(...featuredGames);
  fc.assert(
    fc.property(game, game, fc.integer({ min: 0, max: 1300 }), (real, other, clock) => {
      const splice = (field) => [
        ...real[field].filter(({ timestamp }) => timestamp < (clock + 1) * 1000),
        ...other[field].filter(({ timestamp }) => timestamp >= (clock + 1) * 1000),
      ];
      const spliced = {
        ...real,
        id: other.id,
        endsAt: other.endsAt,
        events: splice('events'),
        frames: splice('frames'),
      };
      expect(everythingShown(spliced, clock)).toBe(everythingShown(real, clock));
    }),
    SEEDED,
  );
});
