import type { AskWiki } from './client';
import { DATA_PREFIX, listDataPages, readPages } from './pages';
import { scheduleOf, type ScheduledGame, type ScheduleRow } from './schedule';
import { readSchedulePage } from './schedule-page';

export interface DataSchedule {
  games: ScheduledGame[];
  /** The titles of pages that could not be read in full. */
  damaged: string[];
}

/** A long tournament goes on at "/2", "/3" and so on. */
const tournamentOf = (title: string): string => title.slice(DATA_PREFIX.length).replace(/\/\d\d?$/, '');

/** The games on the `Data:` pages whose name begins with `prefix`. It takes one request to list them and one to read them. */
export async function readDataPages(
  ask: AskWiki,
  prefix: string,
  isWanted: (tournament: string) => boolean = () => true,
): Promise<DataSchedule> {
  const titles = (await listDataPages(ask, prefix))
    .filter((title) => isWanted(tournamentOf(title)))
    .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
  const texts = await readPages(ask, titles);
  const rows: ScheduleRow[] = [];
  const damaged: string[] = [];
  for (const page of new Set(titles.map(tournamentOf))) {
    const matchesInTab = new Map<string, number>();
    for (const title of titles.filter((one) => tournamentOf(one) === page)) {
      const found = await readSchedulePage(texts.get(title) ?? '', matchesInTab);
      rows.push(...found.rows.map((row) => ({ ...row, page })));
      if (!found.isWhole) damaged.push(title);
    }
  }
  return { games: scheduleOf(rows), damaged };
}
