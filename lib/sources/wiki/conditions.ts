import { TEAMS } from '../../match/names/teams';
import { isKnownTeam, LONGEST_TAG, teamsNamed } from '../titles/team-names';
import type { GameQuery } from '../titles/title';

/**
 * Text as a LIKE pattern. Anything but a plain letter or digit becomes the wildcard `_`, so that no text can end
 * its quotes, or hold the `--` and `#` that Cargo refuses. Callers must check what comes back.
 */
const like = (text: string): string => text.replace(/[^A-Za-z0-9]/gu, '_');

const anyOf = (conditions: string[]): string => `(${[...new Set(conditions)].join(' OR ')})`;

export const linksToVideo = (videoId: string): string =>
  anyOf(
    ['VodGameStart', 'VodPB', 'Vod', 'VodHighlights'].map(
      (field) => `MSG.${field} LIKE "%${like(videoId)}%"`,
    ),
  );

/** A tournament's page and those under it. */
export const isInTournament = (page: string): string =>
  anyOf([`MSG.OverviewPage LIKE "${like(page)}"`, `MSG.OverviewPage LIKE "${like(page)}/%"`]);

/** With no Latin letter or digit, an unknown name's pattern would match every team. */
export const canBeAsked = (team: string): boolean => isKnownTeam(team) || /[a-z0-9]/i.test(team);

function teamPatterns(team: string): string[] {
  const clubs = teamsNamed(team).map(({ club }) => club);
  const names = TEAMS.filter(({ club }) => clubs.includes(club)).map(({ name }) => name);
  // The wiki may add to a name, as in "LYON (2024 American Team)".
  if (names.length > 0)
    return names.flatMap((name) =>
      name.length > LONGEST_TAG ? `%${like(name)}%` : [like(name), `${like(name)}_%Team_`],
    );
  // A tag is mostly its name's letters in order: SR is Shopify Rebellion.
  const parts = team.length <= LONGEST_TAG ? [...team] : ['', ...team.split(' ')];
  return [`${parts.map(like).join('%')}%`];
}

export function isMeetingOf({ teams, year }: GameQuery): string {
  const [first, second] = teams;
  const plays = (side: string, team: string): string =>
    anyOf(teamPatterns(team).map((pattern) => `MSG.${side} LIKE "${pattern}"`));
  const sides = (blue: string, red: string): string => `(${plays('Blue', blue)} AND ${plays('Red', red)})`;
  // Games that were scheduled but never played have no date.
  const [from, until] = year === null ? [2011, 2100] : [year, year + 1];
  return `${anyOf([sides(first, second), sides(second, first)])} AND SG.DateTime_UTC >= "${from}-01-01" AND SG.DateTime_UTC < "${until}-01-01"`;
}
