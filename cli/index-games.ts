import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Command, Option } from 'commander';
import { isGameId } from '../lib/match/game-id';
import { timelinePath } from '../lib/sources/bundle/bundle';
import { InputError } from '../lib/match/game';
import { readRiotGame } from '../lib/match/riot/read-game';
import { totalsDisagree } from '../lib/match/riot/totals';
import { WIKI } from '../lib/sources/wiki/client';
import { INDEX_DIR, openBundle, PUBLIC_DIR } from './bundle-on-disk';
import { CREDIT, download, DOWNLOADS, PUBLISHER } from './download';
import { truncationWarning } from './find-game';
import type { ScheduleOptions } from './index-schedule';
import { indexSeason } from './index-season';
import { indexTournament } from './index-tournament';
import { findGameFiles, readDocuments } from './riot-files';
import { saveTimeline } from './save-timeline';
import { withProgress } from './with-progress';

interface IndexOptions extends ScheduleOptions {
  season?: string;
  tournament?: string;
  matches?: string;
  all?: boolean;
  mirror: string;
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
      if (all || withVideo.has(game.id)) sizes.push(await saveTimeline(game, out));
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
    async ([, source]) => void (await saveTimeline(readRiotGame(await download(mirror, source)), out)),
  );
  console.log(
    `Indexed the ${Object.keys(DOWNLOADS).length} games of Worlds 2018 (${missing.length} downloaded now). ${CREDIT}`,
  );
}

function run(options: IndexOptions): Promise<void> {
  if (options.tournament !== undefined) return indexTournament(options.tournament, options);
  if (options.season !== undefined) return indexSeason(options.season, options);
  if (options.timelines) throw new InputError('--timelines needs --tournament or --season.');
  return options.matches ? fromFolder(options.matches, options) : fromPublisher(options);
}

export function indexCommand(): Command {
  return new Command('index')
    .description(
      'add to the next build: timelines from a folder, Worlds 2018 by download, or a tournament or season from Leaguepedia',
    )
    .option('--matches <dir>', 'a folder of Riot match and timeline files')
    .option('--all', 'with --matches, also keep games that have no video in the catalogue')
    .addOption(
      new Option(
        '--tournament <page>',
        "add a tournament's videos to the catalogue: its page on Leaguepedia, by name or link",
      ).conflicts('matches'),
    )
    .addOption(
      new Option(
        '--season <year>',
        "add a season's videos of the major leagues and international events",
      ).conflicts(['matches', 'tournament']),
    )
    .option('--timelines', 'with --tournament or --season, fetch the timelines too')
    .option('--wiki <url>', 'where Leaguepedia is', WIKI)
    .option('--bundle <dir>', 'the folder that holds the catalogue', PUBLIC_DIR)
    .option('--mirror <url>', 'where to download Worlds 2018 from', PUBLISHER)
    .option('--out <dir>', 'where to write timelines', INDEX_DIR)
    .action(run);
}
