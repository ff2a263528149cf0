import { InputError } from '../lib/match/game';
import { LEAGUES } from '../lib/sources/leagues';
import type { ScheduledGame } from '../lib/sources/wiki/schedule';
import { addSchedule, gamesOnPages, type ScheduleOptions } from './index-schedule';
import { throttledWiki } from './throttled-wiki';

/** Refreshes a season of the major leagues from its `Data:` pages. The catalogue changes only once all are read. */
export async function indexSeason(
  season: string,
  options: ScheduleOptions,
  ask = throttledWiki(options.wiki),
): Promise<void> {
  if (!/^20[1-9]\d$/.test(season.trim())) throw new InputError('--season takes a year, such as 2026.');
  const year = Number(season);
  const prefixes = LEAGUES.filter(({ isMajor }) => isMajor).flatMap((league) => league.pagesOf(year));
  const games: ScheduledGame[] = [];
  for (const prefix of new Set(prefixes)) {
    const found = await gamesOnPages(ask, prefix);
    console.warn(`${prefix}: ${found.length} games`);
    games.push(...found);
  }
  if (games.length === 0) throw new InputError(`Leaguepedia lists no games of the major leagues in ${year}.`);
  await addSchedule(ask, games, options);
}
