// Look-up time and memory against the catalogue's size: `npm run bench:catalogue`.
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openBundle } from '../cli/bundle-on-disk';
import { CATALOGUE_DIR, packCatalogue } from '../lib/sources/bundle/catalogue';
import { madeUpCatalogue, madeUpTeams, madeUpVideoId } from './made-up-catalogue';

const LOOK_UPS = 300;

const heapMB = (): number => (globalThis.gc!(), process.memoryUsage().heapUsed / 1e6);
const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1]!;

async function write(size: number): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'catalogue-'));
  await mkdir(join(folder, CATALOGUE_DIR));
  for (const [path, content] of packCatalogue(madeUpCatalogue(size)))
    await writeFile(join(folder, path), content);
  return folder;
}

async function timed(find: () => Promise<unknown[]>): Promise<number> {
  const start = performance.now();
  if ((await find()).length === 0) throw new Error('A catalogued game was not found.');
  return performance.now() - start;
}

const runs = [];
for (const size of [1000, 10_000, 100_000]) {
  const folder = await write(size);
  runs.push({
    size,
    folder,
    catalogue: openBundle([folder]).catalogue,
    byVideo: [] as number[],
    byTeams: [] as number[],
    kept: 0,
  });
}
// The sizes take turns, so that a busy machine slows them alike.
for (let round = 0; round < 4; round++) {
  for (const run of runs) {
    const before = heapMB();
    for (let i = 0; i < LOOK_UPS / 3; i++) {
      const index = ((round * LOOK_UPS + i) * 7919) % run.size;
      const times = [
        await timed(() => run.catalogue.gamesInVideo(madeUpVideoId(index))),
        await timed(() => run.catalogue.meetingsOf(madeUpTeams(index))),
      ];
      if (round > 0) [run.byVideo, run.byTeams].forEach((list, kind) => list.push(times[kind]!));
    }
    if (round > 0) run.kept += heapMB() - before;
  }
}
console.table(
  runs.map(({ size, byVideo, byTeams, kept }) => ({
    videos: size,
    'by video, ms': +median(byVideo).toFixed(2),
    'by teams, ms': +median(byTeams).toFixed(2),
    'heap kept, MB': +kept.toFixed(2),
  })),
);
for (const { folder } of runs) await rm(folder, { recursive: true });
