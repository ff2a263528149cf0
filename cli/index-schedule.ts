import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../lib/match/game';
import { readRiotGame } from '../lib/match/riot/read-game';
import { timelinePath } from '../lib/sources/bundle/bundle';
import { teamsDisagree } from '../lib/sources/check-teams';
import type { Listing } from '../lib/sources/listing';
import type { AskWiki } from '../lib/sources/wiki/client';
import { readDataPages } from '../lib/sources/wiki/data-pages';
import { fetchDocuments } from '../lib/sources/wiki/riot-pages';
import type { ScheduledGame } from '../lib/sources/wiki/schedule';
import { hasFault } from '../lib/sources/wiki/wiki-error';
import { addToCatalogue } from './catalogue-on-disk';
import { saveTimeline } from './save-timeline';
import { withProgress } from './with-progress';

export interface ScheduleOptions {
  timelines?: boolean;
  wiki: string;
  bundle: string;
  out: string;
}

const CREDIT = "Schedules and links are Leaguepedia's (CC BY-SA 3.0); match data is Riot Games'.";

export async function gamesOnPages(...which: Parameters<typeof readDataPages>): Promise<ScheduledGame[]> {
  const { games, damaged } = await readDataPages(...which);
  for (const title of damaged) console.warn(`Warning: some of "${title}" cannot be read, and was skipped.`);
  return games;
}

async function fetchTimelines(ask: AskWiki, listings: Map<string, Listing>, out: string): Promise<void> {
  const missing = [...listings].filter(([id]) => !existsSync(join(out, timelinePath(id))));
  const warnings: string[] = [];
  const fetchOne = async ([id, listing]: [string, Listing]): Promise<void> => {
    try {
      const game = readRiotGame(await fetchDocuments(ask, id));
      if (teamsDisagree(listing, game.tags))
        throw new InputError(`It is ${game.tags.blue} v ${game.tags.red}, not ${listing.teams.join(' v ')}.`);
      await saveTimeline({ ...game, id }, out);
    } catch (error) {
      const isThisGames =
        error instanceof InputError || hasFault(error, 'not-uploaded', 'no-timeline', 'damaged');
      if (!isThisGames)
        throw new InputError(`${(error as Error).message} Run the same command again to resume.`);
      warnings.push(`Warning: skipped ${id}: ${error.message}`);
    }
  };
  await withProgress(missing, fetchOne, 1).finally(() =>
    warnings.forEach((warning) => console.warn(warning)),
  );
  console.log(
    `Timelines: ${missing.length - warnings.length} fetched, ${listings.size - missing.length} already there, ${warnings.length} not to be had.`,
  );
}

/** Adds games' videos to the catalogue, and then their timelines, so that a second run takes up where one stopped. */
export async function addSchedule(
  ask: AskWiki,
  games: ScheduledGame[],
  options: ScheduleOptions,
): Promise<void> {
  const added = await addToCatalogue(options.bundle, games);
  const videos = new Set(games.flatMap((game) => [...game.videos.keys()]));
  const withData = new Map(
    games.flatMap(({ listing }) => (listing.gameId ? [[listing.gameId, listing] as const] : [])),
  );
  console.log(
    `Catalogued ${videos.size} videos (${added} new) and ${withData.size} games with Riot data. ${CREDIT}`,
  );
  if (options.timelines) await fetchTimelines(ask, withData, options.out);
}
