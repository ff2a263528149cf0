import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { madeUpRiotGame, riot } from '../../tests/games';
import { importId, readImport } from './import-game';
import { HalfGameError } from './riot/documents';
import { readRiotGame } from './riot/read-game';

function gameWith(victim) {
  const { match, timeline } = madeUpRiotGame([riot.kill('2:00', 1, victim)], { minutes: 3 });
  const participants = match.participants.map((seat) => ({
    ...seat,
    stats: { deaths: Number(seat.participantId === victim) },
  }));
  return { match: { ...match, participants }, timeline };
}

const { match, timeline } = gameWith(6);
const file = (content, name = 'game.json') =>
  new File(
    [typeof content === 'object' && !Buffer.isBuffer(content) ? JSON.stringify(content) : content],
    name,
  );
const read = async (files) => readRiotGame(await readImport(files));

it('gives the same game for every wrapper, order and way of saving', async () => {
  const wrappers = [
    [{ ...match, timeline }],
    [{ match, timeline }],
    [match, timeline],
    [
      { metadata: {}, info: match },
      { metadata: {}, info: timeline },
    ],
  ];
  const saving = fc.record({
    isReversed: fc.boolean(),
    isZipped: fc.boolean(),
    hasMark: fc.boolean(),
    isPretty: fc.boolean(),
    isWindows: fc.boolean(),
  });
  const expected = readRiotGame({ match, timeline });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...wrappers), saving, async (parts, way) => {
      const files = (way.isReversed ? parts.toReversed() : parts).map((part, index) => {
        const text =
          (way.hasMark ? '\uFEFF' : '') +
          JSON.stringify(part, null, way.isPretty ? 2 : 0).replaceAll('\n', way.isWindows ? '\r\n' : '\n');
        return way.isZipped ? file(gzipSync(text), `${index}.JSON.GZ`) : file(text, `${index}.json`);
      });
      expect(await read(files)).toEqual(expected);
    }),
    { seed: 6, numRuns: 60 },
  );
});

it.each([
  ['a timeline alone', () => [file(timeline)], /match file as well/],
  ['two match-v4 games', () => [file(match), file(gameWith(7).timeline)], /two different games/],
  ['two games in one file', () => [file({ match, timeline: gameWith(7).timeline })], /two different games/],
  [
    'two match-v5 games',
    () => [file(match), file({ ...timeline, gameId: 8 })],
    /game 7, but the timeline is game 8/,
  ],
  ['three files', () => [file(match), file(timeline), file(match)], /one game at a time/],
  ['another mode', () => [file({ ...match, gameMode: 'ARAM', timeline })], /this one is ARAM/],
  ['broken JSON', () => [file(match), file('{"frames": [', 'cut.json')], /cut.json is not valid JSON/],
  [
    'millions of empty frames',
    () => [file(gzipSync(`{"frames":[${'{},'.repeat(3e6)}{}]}`), 'many.json.gz')],
    /many.json.gz is over the limit of 1,000,000 JSON values.*300 frames/,
  ],
  [
    'over 50 MB unpacked',
    () => [file(gzipSync(Buffer.alloc(51e6, ' ')), 'big.json.gz')],
    /big.json.gz is over the limit of 50 MB/,
  ],
])('names the fault in %s', (_, files, message) => expect(read(files())).rejects.toThrow(message));

it('says which half of a game it was given', async () => {
  const faults = await Promise.all([match, timeline].map((half) => readImport([file(half)]).catch((e) => e)));
  expect(faults.map((fault) => fault instanceof HalfGameError && fault.has)).toEqual(['match', 'timeline']);
});

it('takes a timeline that has lost a kill, with a warning, from one file as from two', async () => {
  const lossy = madeUpRiotGame([], { minutes: 3 }).timeline;
  for (const files of [[file(match), file(lossy)], [file({ match, timeline: lossy })]])
    expect((await read(files)).warnings).toEqual([expect.stringMatching(/kills do not add up/)]);
});

it('stores games that have no id apart from each other', async () => {
  const idOf = (victim) => importId({ ...readRiotGame(gameWith(victim)), id: 'LOCAL_0' });
  expect(await idOf(6)).toBe(await idOf(6));
  expect(await idOf(6)).not.toBe(await idOf(7));
  expect(await importId(readRiotGame({ match, timeline }))).toBe('TEST1_7');
});
