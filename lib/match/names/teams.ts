import { TEAM_TABLE } from './team-table';

/** A team under one of the names that it has had. */
export interface Team {
  name: string;
  tags: string[];
  /** Its name and other ways to write it, in any script. */
  spellings: string[];
  /** The name that stands for it across renames. */
  club: string;
  /** Null for a team that had left by 2020. */
  league: string | null;
}

export const TEAMS: Team[] = Object.entries(TEAM_TABLE).flatMap(([league, entries]) =>
  entries.flatMap((entry) => {
    const named = [entry].flat().map((text) => {
      const [tags = '', names = ''] = text.split(': ');
      const spellings = names.split('|');
      return { name: spellings[0]!, tags: tags.split(' '), spellings };
    });
    return named.map((team) => ({
      ...team,
      club: named[0]!.name,
      league: league === 'former' ? null : league,
    }));
  }),
);

export const isLatin = (text: string): boolean => !/(?!\p{Script=Latin})\p{L}/u.test(text);

function namesOf(tag: string): string {
  const spellings = TEAMS.filter(({ tags }) => tags.includes(tag)).flatMap((team) =>
    team.spellings.filter((name) => isLatin(name) && !team.tags.includes(name)),
  );
  return [...new Set(spellings)].join('|');
}

/** Full names that commentary uses for well-known tags. A tag that changed hands lists both owners. */
export const TEAM_NAMES: Record<string, string> = Object.fromEntries(
  TEAMS.flatMap(({ tags }) => tags.map((tag) => [tag, namesOf(tag)])).filter(([, names]) => names),
);
