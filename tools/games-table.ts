import type { ScheduleRow } from '../lib/sources/wiki/schedule';

/** A line of the reference data's table of Leaguepedia's games. Its `best_of` is not read. */
export type GamesTableLine = Record<
  | 'tournament'
  | 'date'
  | 'stage'
  | 'series'
  | 'game_number'
  | 'blue'
  | 'red'
  | 'riot_id'
  | 'draft_video'
  | 'draft_s'
  | 'start_video'
  | 'start_s'
  | 'video',
  string
>;

const linkTo = (videoId: string, seconds = ''): string =>
  videoId && `https://youtu.be/${videoId}${seconds && `?t=${seconds}`}`;

/** The table as the wiki's own rows. It numbers series through all tournaments, where the wiki counts them by tab. */
export function rowsOfGamesTable(lines: GamesTableLine[]): ScheduleRow[] {
  const seriesByTab = new Map<string, Set<string>>();
  return lines.map((line) => {
    const tab = `${line.tournament}\n${line.stage}`;
    const series = (seriesByTab.get(tab) ?? new Set<string>()).add(line.series);
    seriesByTab.set(tab, series);
    return {
      page: line.tournament,
      tab: line.stage,
      match: [...series].indexOf(line.series) + 1,
      number: Number(line.game_number),
      date: line.date,
      teams: [line.blue, line.red],
      riotId: line.riot_id,
      vodStart: linkTo(line.start_video, line.start_s),
      vodDraft: linkTo(line.draft_video, line.draft_s),
      vod: linkTo(line.video),
      highlights: [],
    };
  });
}
