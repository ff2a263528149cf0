import type { ScheduleRow } from './schedule';
import { readTemplate, type Template } from './template';

/** A game as its page lists it. */
export type PageRow = Omit<ScheduleRow, 'page'>;

export interface SchedulePage {
  rows: PageRow[];
  /** False if some of it could not be read. */
  isWhole: boolean;
}

/** A page of 100 games is about 55,000 characters long. */
const LONGEST_PAGE = 1_000_000;
const MOST_TEMPLATES = 1000;
const LONGEST_SERIES = 7;

const COMMENT = /<!--[\s\S]*?(?:-->|$)/g;
/** Where a tab or a series begins. Cutting there keeps a template that was never closed from swallowing the next. */
const NEXT_TEMPLATE = /(?=\{\{\s?MatchSchedule(?:\/Start)?\s{0,9}\|)/i;
const OPENS_TAB = /^\{\{\s?MatchSchedule\/Start/i;

/** The games of one series. Winners, scores and `vodpost` are never copied, and an unplayed game is an empty template. */
function rowsOf({ fields: match, inner }: Template, tab: string, place: number): PageRow[] {
  return Array.from({ length: LONGEST_SERIES }, (_, index) => index + 1).flatMap((number) => {
    const game = inner(`game${number}`);
    const { blue, red, vodstart = '', vodpb = '', vod = '', vodhl = '' } = game;
    const riotId = game.riot_platform_game_id ?? game.mh ?? '';
    const [first, second] = blue && red ? [blue, red] : [match.team1, match.team2];
    if (!first || !second || !(blue || riotId || vodstart || vodpb || vod)) return [];
    return {
      tab,
      match: place,
      number,
      date: match.date ?? '',
      teams: [first, second],
      riotId,
      vodStart: vodstart,
      vodDraft: vodpb,
      vod,
      highlights: [vodhl, match.vodhl ?? ''],
    };
  });
}

/**
 * The played games on a `Data:` page. `matchesInTab` counts each tab's series, and goes on from one page of a
 * tournament to the next.
 */
export async function readSchedulePage(
  text: string,
  matchesInTab = new Map<string, number>(),
): Promise<SchedulePage> {
  // The added line makes the first piece always what comes before the templates.
  const pieces =
    text.length > LONGEST_PAGE ? null : `\n${text.replace(COMMENT, '')}`.split(NEXT_TEMPLATE).slice(1);
  if (!pieces || pieces.length > MOST_TEMPLATES) return { rows: [], isWhole: false };
  const page: SchedulePage = { rows: [], isWhole: true };
  let tab = '';
  for (const piece of pieces) {
    const template = await readTemplate(piece);
    page.isWhole &&= template !== null;
    if (OPENS_TAB.test(piece)) {
      tab = template?.fields.tab ?? '';
      continue;
    }
    const place = (matchesInTab.get(tab) ?? 0) + 1;
    matchesInTab.set(tab, place);
    if (template) page.rows.push(...rowsOf(template, tab, place));
  }
  return page;
}
