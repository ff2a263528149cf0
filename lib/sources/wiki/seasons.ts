import { LEAGUES, type League } from '../leagues';
import { teamsNamed } from '../titles/team-names';

/** Each costs up to two requests. */
const MOST_SEASONS = 6;

/** Two teams of one league most likely met in it, and teams of two leagues at an international event. */
function leaguesOf(teams: string[]): League[] {
  const homes = new Set(teams.flatMap((name) => teamsNamed(name).find(({ league }) => league)?.league ?? []));
  return LEAGUES.filter(({ name, isMajor, isInternational }) =>
    homes.size > 1 ? isMajor && isInternational : homes.has(name),
  );
}

/** What the names of the pages that may list a series begin with, the likeliest first. */
export function seasonsFor(
  named: League[],
  teams: string[],
  year: number | null,
  thisYear: number,
): string[] {
  const leagues = named.length > 0 ? named : leaguesOf(teams);
  const years = year === null ? [thisYear, thisYear - 1] : [year];
  const prefixes = years.flatMap((one) => leagues.flatMap((league) => league.pagesOf(one)));
  return [...new Set(prefixes)].slice(0, MOST_SEASONS);
}
