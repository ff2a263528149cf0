import { InputError } from '../lib/match/game';
import { wordsOf } from '../lib/sources/titles/words';
import { cargoTournament } from '../lib/sources/wiki/cargo';
import type { AskWiki } from '../lib/sources/wiki/client';
import type { ScheduledGame } from '../lib/sources/wiki/schedule';
import { hasFault } from '../lib/sources/wiki/wiki-error';
import { addSchedule, gamesOnPages, type ScheduleOptions } from './index-schedule';
import { throttledWiki } from './throttled-wiki';

function pageOf(text: string): string {
  const inLink = URL.canParse(text) ? /^\/wiki\/(.+)/.exec(new URL(text).pathname)?.[1] : undefined;
  const page = (inLink ? decodeURIComponent(inLink) : text)
    .replace(/[\s_]+/g, ' ')
    .replace(/^ ?Data:/, '')
    .replace(/^[ /]+|[ /]+$/g, '');
  if (wordsOf(page).length === 0)
    throw new InputError('Give the name of the tournament\'s page, such as "2025 Mid-Season Invitational".');
  return page;
}

/** Cargo is the last resort. Unlike the list of pages, it takes a name in any case. */
async function gamesOf(ask: AskWiki, page: string): Promise<ScheduledGame[]> {
  const isWanted = (tournament: string): boolean => `${tournament}/`.startsWith(`${page}/`);
  const games = await gamesOnPages(ask, page, isWanted).catch((error: unknown) => {
    if (hasFault(error, 'damaged', 'failed')) return [];
    throw error;
  });
  return games.length > 0 ? games : cargoTournament(ask, page);
}

export async function indexTournament(
  tournament: string,
  options: ScheduleOptions,
  ask = throttledWiki(options.wiki),
): Promise<void> {
  const page = pageOf(tournament);
  const games = await gamesOf(ask, page);
  if (games.length === 0)
    throw new InputError(
      `Leaguepedia lists no games under "${page}". Give the page's name as its address spells it.`,
    );
  await addSchedule(ask, games, options);
}
