import type { ScheduleRow } from './schedule';

type Fields = Record<string, string | undefined>;

/** A game as its page lists it. Its series' place in the tab depends on the pages before. */
export type PageRow = Omit<ScheduleRow, 'page'>;

/** A season of 300 games takes about 170,000 characters and 450 templates, nested two deep. */
const MOST = { characters: 1_000_000, templates: 4000, depth: 8, gamesInSeries: 7 };

/** The parser's time grows with the square of these. */
function isWithinLimits(text: string): boolean {
  if (text.length > MOST.characters) return false;
  let [depth, templates] = [0, 0];
  for (const [braces] of text.matchAll(/\{\{|\}\}/g)) {
    depth = Math.max(0, depth + (braces === '{{' ? 1 : -1));
    if (depth > MOST.depth || (braces === '{{' && ++templates > MOST.templates)) return false;
  }
  return true;
}

/** The games of one series. Winners, scores and `vodpost` are never copied, and an unplayed game is an empty template. */
function rowsOf(match: Fields, games: Map<string, Fields>, tab: string, place: number): PageRow[] {
  return Array.from({ length: MOST.gamesInSeries }, (_, index) => index + 1).flatMap((number) => {
    const game = games.get(match[`game${number}`] ?? '') ?? {};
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
 * The played games on a `Data:` page, or null if it is damaged. `matchesInTab` counts each tab's series, and goes
 * on from one page of a tournament to the next.
 */
export async function readSchedulePage(
  text: string,
  matchesInTab = new Map<string, number>(),
): Promise<PageRow[] | null> {
  if (!isWithinLimits(text)) return null;
  const { default: wtf } = await import('wtf_wikipedia');
  const games = new Map<string, Fields>();
  const rows: PageRow[] = [];
  let [tab, matches] = ['', 0];

  // The parser hands over inner templates first, and puts what we return in their place.
  function onTemplate(source: string, _list: unknown, parse: (source: string) => Fields): string {
    const fields = parse(source);
    if (fields.template === 'matchschedule/game') {
      const handle = `game-${games.size}`;
      games.set(handle, fields);
      return handle;
    }
    if (fields.template === 'matchschedule/start') tab = fields.tab ?? '';
    if (fields.template === 'matchschedule') {
      const place = (matchesInTab.get(tab) ?? 0) + 1;
      matchesInTab.set(tab, place);
      matches += 1;
      rows.push(...rowsOf(fields, games, tab, place));
    }
    return '';
  }

  try {
    wtf(text, { templateFallbackFn: onTemplate });
  } catch {
    return null;
  }
  // A template that is never closed swallows all that follow it.
  return matches === 0 && /^\{\{MatchSchedule\s*\|/im.test(text) ? null : rows;
}
