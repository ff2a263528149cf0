import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { timelinePath } from '../lib/sources/bundle/bundle';
import { wordsOf } from '../lib/sources/titles/team-names';
import { InputError } from '../lib/match/game';
import { readRiotGame } from '../lib/match/riot/read-game';
import { querySchedule, type ScheduledGame } from '../lib/sources/wiki/cargo';
import type { AskWiki } from '../lib/sources/wiki/client';
import { isInTournament } from '../lib/sources/wiki/conditions';
import { fetchDocuments } from '../lib/sources/wiki/riot-pages';
import { WikiError } from '../lib/sources/wiki/wiki-error';
import { addToCatalogue } from './catalogue-on-disk';
import { patientWiki } from './patient-wiki';
import { saveTimeline } from './save-timeline';
import { withProgress } from './with-progress';

export interface TournamentOptions {
  timelines?: boolean;
  wiki: string;
  bundle: string;
  out: string;
}

const ROWS_A_QUERY = 500;
const CREDIT = "Schedules and links are Leaguepedia's (CC BY-SA 3.0); match data is Riot Games'.";

function pageOf(text: string): string {
  const inLink = URL.canParse(text) ? /^\/wiki\/(.+)/.exec(new URL(text).pathname)?.[1] : undefined;
  const page = (inLink ? decodeURIComponent(inLink) : text)
    .replace(/[\s_]+/g, ' ')
    .replace(/^[ /]+|[ /]+$/g, '');
  if (wordsOf(page).length === 0)
    throw new InputError('Give the name of the tournament\'s page, such as "2025 Mid-Season Invitational".');
  return page;
}

async function scheduleOf(ask: AskWiki, page: string): Promise<ScheduledGame[]> {
  const games: ScheduledGame[] = [];
  for (let offset = 0; offset === games.length; offset += ROWS_A_QUERY) {
    games.push(...(await querySchedule(ask, isInTournament(page), { limit: ROWS_A_QUERY, offset })));
  }
  return games;
}

async function fetchTimelines(ask: AskWiki, gameIds: string[], out: string): Promise<void> {
  const missing = gameIds.filter((id) => !existsSync(join(out, timelinePath(id))));
  const warnings: string[] = [];
  const fetchOne = async (id: string): Promise<void> => {
    try {
      await saveTimeline({ ...readRiotGame(await fetchDocuments(ask, id)), id }, out);
    } catch (error) {
      const isThisGames =
        error instanceof InputError || (error instanceof WikiError && error.fault.startsWith('no-'));
      if (!isThisGames)
        throw new InputError(`${(error as Error).message} Run the same command again to resume.`);
      warnings.push(`Warning: skipped ${id}: ${error.message}`);
    }
  };
  await withProgress(missing, fetchOne, 1).finally(() =>
    warnings.forEach((warning) => console.warn(warning)),
  );
  console.log(
    `Timelines: ${missing.length - warnings.length} fetched, ${gameIds.length - missing.length} already there, ${warnings.length} not to be had.`,
  );
}

/** Adds a tournament's videos to the catalogue, and then its timelines, so that a second run takes up where one stopped. */
export async function fromWiki(
  tournament: string,
  options: TournamentOptions,
  ask = patientWiki(options.wiki),
): Promise<void> {
  const page = pageOf(tournament);
  const games = await scheduleOf(ask, page);
  if (games.length === 0)
    throw new InputError(
      `Leaguepedia lists no games under "${page}". Give the page's name as its address spells it.`,
    );
  const added = await addToCatalogue(options.bundle, games);
  const videos = new Set(games.flatMap((game) => [...game.videos.keys()]));
  const gameIds = [...new Set(games.flatMap(({ listing }) => listing.gameId ?? []))];
  console.log(
    `Catalogued ${videos.size} videos (${added} new) and ${gameIds.length} games with Riot data. ${CREDIT}`,
  );
  if (options.timelines) await fetchTimelines(ask, gameIds, options.out);
}
