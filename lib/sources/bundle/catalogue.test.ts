import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { madeUpCatalogue, madeUpTeams, madeUpVideoId } from '../../../tools/made-up-catalogue';
import { openBundle } from '../../../cli/bundle-on-disk';
import { openCatalogue, packCatalogue } from './catalogue';

function open(files) {
  const read = { bytes: 0 };
  const catalogue = openCatalogue(
    async (path) => ((read.bytes += files.get(path).length), JSON.parse(files.get(path))),
  );
  return { catalogue, read };
}

it('reads no more for a look-up among 100,000 videos than among 1,000', async () => {
  const [small, large] = await Promise.all(
    [1000, 100_000].map(async (size) => {
      const { catalogue, read } = open(packCatalogue(madeUpCatalogue(size)));
      for (let index = 0; index < size; index += size / 50) {
        expect(await catalogue.gamesInVideo(madeUpVideoId(index))).toMatchObject([
          { gameId: `TEST1_${index}` },
        ]);
        expect(await catalogue.meetingsOf(madeUpTeams(index))).toHaveLength(10);
      }
      return read.bytes;
    }),
  );
  expect(large).toBeLessThan(small * 1.2);
});

it('gives back what was packed, and nothing for any other key', async () => {
  const tables = madeUpCatalogue(700);
  const { catalogue } = open(packCatalogue(tables));
  const { videos, meetings } = await catalogue.whole();
  expect([Object.fromEntries(videos), Object.fromEntries(meetings)]).toEqual([
    Object.fromEntries(tables.videos),
    Object.fromEntries(tables.meetings),
  ]);
  for (const key of ['constructor', '__proto__', '']) expect(await catalogue.gamesInVideo(key)).toEqual([]);
});

it('opens version 1', async () => {
  const files = JSON.parse(
    readFileSync(new URL('../../../tests/fixtures/games/catalogue-v1.json', import.meta.url), 'utf8'),
  );
  const catalogue = openCatalogue(async (path) => files[path]);
  expect(await catalogue.gamesInVideo('21--V32Zl0M')).toMatchObject([
    { gameId: 'TEST1_100001', number: 4, draft: 94, start: 523 },
  ]);
});

it("finds the meetings in a catalogue that was filed by the last release's names for teams", async () => {
  const row = [
    'TEST1_1',
    'Kiwoom DRX',
    'T1',
    'LCK · 2026 Season · Cup',
    'Week 1',
    '2026-01-14',
    'Week 1_1',
    1,
    null,
    null,
  ];
  const files = {
    'catalogue/index.json': { version: 1, shards: { videos: 1, meetings: 1 } },
    'catalogue/meetings-0.json': { 'kiwoomdrx sktelecomt1': [row] },
  };
  const catalogue = openCatalogue(async (path) => files[path]);
  expect(await catalogue.meetingsOf(['티원', 'KRX'])).toMatchObject([{ gameId: 'TEST1_1' }]);
});

it.each([
  [{ version: 2 }, /newer Sidecaster/],
  [{ version: 1, shards: {} }, /malformed/],
  [null, /missing/],
])('refuses the index %j', (index, message) =>
  expect(openCatalogue(async () => index).gamesInVideo('21--V32Zl0M')).rejects.toThrow(message),
);

it('ships as it would be packed today, with its licence', async () => {
  const shipped = (path) => readFileSync(new URL(`../../../public/${path}`, import.meta.url), 'utf8');
  for (const [path, content] of packCatalogue(await openBundle().catalogue.whole()))
    expect(shipped(path) === content, `${path} is stale: write the catalogue again`).toBe(true);
  expect(shipped('catalogue/LICENSE.txt')).toMatch(/Leaguepedia[^]*CC BY-SA/);
});
