import type { Listing } from '../listing';
import { pairKey, wordsOf } from './team-names';
import type { GameQuery } from './title';

/** One meeting of two teams. How many games it has is never shown. */
export interface Series extends Pick<Listing, 'teams' | 'event' | 'stage' | 'date'> {
  games: Listing[];
}

export interface Offers {
  likely: Series[];
  /** Shown only on request: that two teams meet again in a knockout tells how their earlier rounds went. */
  others: Series[];
  /** These listings answer the title well enough that the wiki need not be asked. */
  isSettled: boolean;
}

const MOST = { likely: 3, others: 20 };
const SAME_EVENT_DAYS = 60;

/** Titles, the catalogue and the wiki each have their own words for one thing. */
// prettier-ignore
const SYNONYMS: [RegExp, string][] = [
  [/\bworld championship\b|\bworlds\d*\b/g, 'worlds'], [/\bmid season invitational\b|\bmsi\d*\b/g, 'msi'],
  [/\beu lcs\b/g, 'lec'], [/\bna lcs\b/g, 'lcs'], [/\bplay ?ins?\b/g, 'playin'], [/\bgroups\b/g, 'group'],
  [/\b(semi|quarter) ?finals?\b|\b(semi|quarter)s\b/g, '$1$2 knockout'], [/\bfinals?\b/g, 'final knockout'],
  [/\b(?:play ?offs?|elimination|bracket|knockouts)\b/g, 'knockout'],
  [/\b(?:week |w)(\d+)(?:d\d+)?\b/g, 'week$1'], [/\b(day|round) (\d+)\b/g, '$1$2'],
];
const EVENTS = ['worlds', 'msi', 'lck', 'lec', 'lcs', 'lpl', 'lcp', 'lta', 'cblol'];

function termsOf(words: string[]): Set<string> {
  const text = SYNONYMS.reduce((so, [pattern, term]) => so.replace(pattern, term), words.join(' '));
  return new Set(text.split(' ').filter((term) => term.length > 2 && !/^(?:\d+|season|stage)$/.test(term)));
}

const termsOfSeries = ({ event, stage }: Series): Set<string> => termsOf(wordsOf(`${event} ${stage}`));

/** Groups games into series. One that two sources list is named as the first names it. */
export function seriesOf(listings: Listing[]): Series[] {
  const bySource = new Map<string, Listing[]>();
  for (const listing of listings) {
    const key = `${listing.event}\n${listing.series}`;
    bySource.set(key, [...(bySource.get(key) ?? []), listing]);
  }
  const all: Series[] = [];
  for (const group of bySource.values()) {
    const games = group.toSorted((a, b) => a.number - b.number);
    const { teams, event, stage, date } = games[0]!;
    const same = all.find((series) =>
      series.games.some(({ gameId }) => gameId && games.some((game) => game.gameId === gameId)),
    );
    if (same)
      same.games.push(...games.filter(({ gameId }) => !same.games.some((game) => game.gameId === gameId)));
    else all.push({ teams, event, stage, date, games });
  }
  return all;
}

function scoreOf(series: Series, query: GameQuery): number {
  const [asked, offered] = [termsOf(query.words), termsOfSeries(series)];
  const shared = [...asked].filter((term) => offered.has(term));
  const isWrongEvent =
    EVENTS.some((event) => asked.has(event)) && !EVENTS.some((event) => shared.includes(event));
  const isWrongYear = query.year !== null && !`${series.date} ${series.event}`.includes(String(query.year));
  if (isWrongEvent || isWrongYear) return -1;
  return shared.length + (pairKey(series.teams) === pairKey(query.teams) ? 10 : 0);
}

const daysBetween = (a: Series, b: Series): number => (Date.parse(b.date) - Date.parse(a.date)) / 86_400_000;

/**
 * Ranks series against a query, newest first among equals. The game number plays no part, so that which series
 * are offered says nothing of their length.
 */
export function offersFor([query]: GameQuery[], listings: Listing[]): Offers {
  if (!query) return { likely: [], others: [], isSettled: false };
  const ranked = seriesOf(listings)
    .map((series) => ({ series, score: scoreOf(series, query) }))
    .sort((a, b) => b.score - a.score || b.series.date.localeCompare(a.series.date));
  const best = ranked
    .filter(({ score }) => score >= 0 && score === ranked[0]!.score)
    .map(({ series }) => series);
  const isRematch = (series: Series): boolean =>
    /knockout|tiebreaker/.test([...termsOfSeries(series)].join(' ')) &&
    best.some((other) => {
      const days = daysBetween(other, series);
      return (
        days < SAME_EVENT_DAYS &&
        (days > 0 || (days === 0 && /tiebreaker/i.test(series.stage) && other.stage !== series.stage))
      );
    });
  const likely = best.filter((series) => !isRematch(series)).slice(0, MOST.likely);
  const others = ranked.map(({ series }) => series).filter((series) => !likely.includes(series));
  return {
    likely,
    others: others.slice(0, MOST.others),
    isSettled: likely.length > 0 && query.year !== null,
  };
}
