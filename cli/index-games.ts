import { existsSync } from 'node:fs';
import { mkdir, rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { Presets, SingleBar } from 'cli-progress';
import { Command } from 'commander';
import pLimit from 'p-limit';
import { isGameId, timelinePath } from '../lib/match/bundle/bundle';
import { packGame } from '../lib/match/bundle/game-file';
import { InputError, type Game } from '../lib/match/game';
import { readRiotGame } from '../lib/match/riot/read-game';
import { totalsDisagree } from '../lib/match/riot/totals';
import { INDEX_DIR, openBundle } from './bundle-on-disk';
import { CREDIT, download, DOWNLOADS, PUBLISHER } from './download';
import { truncationWarning } from './find-game';
import { findGameFiles, readDocuments } from './riot-files';

interface IndexOptions {
  matches?: string;
  all?: boolean;
  mirror: string;
  out: string;
}

const AT_ONCE = 4;

async function save(game: Game, out: string): Promise<number> {
  const path = join(out, timelinePath(game.id));
  // A low memLevel makes short blocks, each coded to suit its own column.
  const bytes = gzipSync(JSON.stringify(packGame(game)), { level: 9, memLevel: 4 });
  await mkdir(dirname(path), { recursive: true });
  // An interrupted run must not leave half a file where the build will find it.
  const partial = `${path}.${crypto.randomUUID()}.partial`;
  await writeFile(partial, bytes);
  await rename(partial, path);
  return bytes.length;
}

/** Runs a few jobs at a time behind a progress bar, and stops at the first that throws. */
async function withProgress<Job>(jobs: Job[], run: (job: Job) => Promise<void>): Promise<void> {
  const bar = new SingleBar({ stream: process.stderr, clearOnComplete: true }, Presets.shades_classic);
  const limit = pLimit(AT_ONCE);
  bar.start(jobs.length, 0);
  try {
    await Promise.all(jobs.map((job) => limit(() => run(job).then(() => bar.increment()))));
  } finally {
    limit.clearQueue();
    bar.stop();
  }
}

async function fromFolder(folder: string, { all, out }: IndexOptions): Promise<void> {
  const games = await findGameFiles(folder);
  if (games.length === 0) throw new InputError(`There is no .json or .json.gz file under ${folder}.`);
  const withVideo = await openBundle().cataloguedGames();
  const sizes: number[] = [];
  const warnings: string[] = [];
  let failed = 0;
  await withProgress(games, async (files) => {
    try {
      const documents = await readDocuments(files);
      const game = readRiotGame(documents);
      if (!isGameId(game.id)) throw new InputError('Its game id is not a Riot game id.');
      if (totalsDisagree(game, documents.match))
        throw new InputError("The timeline's kills are not the match's.");
      if (game.truncatedAt !== null) warnings.push(truncationWarning(game));
      if (all || withVideo.has(game.id)) sizes.push(await save(game, out));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      failed += 1;
      warnings.push(`Skipped ${files.join(' and ')}: ${error.message}`);
    }
  });
  for (const warning of warnings) console.warn(`Warning: ${warning}`);
  const noVideo = games.length - failed - sizes.length;
  const largest = sizes.length > 0 ? `, the largest ${(Math.max(...sizes) / 1000).toFixed(1)} KB` : '';
  console.log(
    `Indexed ${sizes.length} games${largest}.${noVideo ? ` Left out ${noVideo} with no known video (--all keeps them).` : ''}`,
  );
  if (failed > 0) throw new InputError(`${failed} of ${games.length} games could not be read.`);
}

async function fromPublisher({ mirror, out }: IndexOptions): Promise<void> {
  const missing = Object.entries(DOWNLOADS).filter(([id]) => !existsSync(join(out, timelinePath(id))));
  await withProgress(
    missing,
    async ([, source]) => void (await save(readRiotGame(await download(mirror, source)), out)),
  );
  console.log(
    `Indexed the ${Object.keys(DOWNLOADS).length} games of Worlds 2018 (${missing.length} downloaded now). ${CREDIT}`,
  );
}

export function indexCommand(): Command {
  return new Command('index')
    .description('compile full timelines for the next build: from a folder, or by downloading Worlds 2018')
    .option('--matches <dir>', 'a folder of Riot match and timeline files')
    .option('--all', 'with --matches, also keep games that have no video in the catalogue')
    .option('--mirror <url>', 'where to download from', PUBLISHER)
    .option('--out <dir>', 'where to write', INDEX_DIR)
    .action((options: IndexOptions) =>
      options.matches ? fromFolder(options.matches, options) : fromPublisher(options),
    );
}
