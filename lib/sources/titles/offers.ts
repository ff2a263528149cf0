import type { Listing } from '../listing';
import { DAY, fitOf, occasionOf } from './fit';
import { occasionIn } from './occasion';
import { pairKey } from './team-names';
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

/** The series that a query does not contradict, best first, and those of them that may be shown unasked. */
export interface Ranking {
  query: GameQuery;
  fitting: Series[];
  likely: Series[];
}

const MOST = { likely: 3, others: 20 };
const SAME_EVENT_DAYS = 60;
/** The series of one title were played on one day, which outweighs any other sign. */
const SAME_DAY_FIT = 1000;

/** Groups games into series. One that two sources list is named as the first names it. */
export function seriesOf(listings: Listing[]): Series[] {
  const bySource = new Map<string, Listing[]>();
  for (const listing of listings) {
    const key = [listing.event, listing.series, pairKey(listing.teams)].join('\n');
    bySource.set(key, [...(bySource.get(key) ?? []), listing]);
  }
  const all: Series[] = [];
  for (const group of bySource.values()) {
    const { teams, event, stage, date } = group[0]!;
    const same = all.find((series) =>
      series.games.some(({ gameId }) => gameId && group.some((game) => game.gameId === gameId)),
    );
    if (same) same.games.push(...group);
    else all.push({ teams, event, stage, date, games: group });
  }
  return all.map((series) => ({ ...series, games: oneOfEach(series.games) }));
}

/** One listing a game, in order. One source may have the Riot id that another lacks. */
const oneOfEach = (games: Listing[]): Listing[] =>
  games
    .toSorted((a, b) => a.number - b.number || Number(!a.gameId) - Number(!b.gameId))
    .filter((game, index, sorted) => game.number !== sorted[index - 1]?.number);

const newestFirst = (a: Series, b: Series): number => b.date.localeCompare(a.date);

/** Whether a series is the teams' second meeting of a bracket, which tells how the first went. */
function isRematch(series: Series, earlier: Series): boolean {
  const days = (Date.parse(series.date) - Date.parse(earlier.date)) / DAY;
  return occasionOf(series).phase !== 'regular' && days > 0 && days < SAME_EVENT_DAYS;
}

function likelyAmong(best: Series[], query: GameQuery): Series[] {
  // Teams that meet twice in a double bracket meet the second time in its lower half.
  const isLower = occasionIn(query.words.join(' ')).bracket === 'lower';
  return best
    .filter(
      (series) => !best.some((other) => (isLower ? isRematch(other, series) : isRematch(series, other))),
    )
    .slice(0, MOST.likely);
}

function rank(queries: GameQuery[], all: Series[]): Ranking[] {
  const fits = queries.map((query) =>
    all.flatMap((series) => {
      const fit = fitOf(query, series);
      return fit === null ? [] : [{ series, fit }];
    }),
  );
  return queries.map((query, index) => {
    const sharesDay = ({ date }: Series): boolean =>
      date !== '' &&
      fits.some((others, at) => at !== index && others.some(({ series }) => series.date === date));
    const ranked = fits[index]!.map(({ series, fit }) => ({
      series,
      fit: fit + (sharesDay(series) ? SAME_DAY_FIT : 0),
    })).sort((a, b) => b.fit - a.fit || newestFirst(a.series, b.series));
    const best = ranked.filter(({ fit }) => fit === ranked[0]!.fit).map(({ series }) => series);
    const likely = likelyAmong(best, query);
    return { query, likely, fitting: [...new Set([...likely, ...ranked.map(({ series }) => series)])] };
  });
}

export const rankSeries = (queries: GameQuery[], listings: Listing[]): Ranking[] =>
  rank(queries, seriesOf(listings));

/** Without a year, a series that is not listed here may fit better. So may one in the week that a listing cannot confirm. */
function isAnswered({ query, likely: [first] }: Ranking): boolean {
  if (!first || query.year === null) return false;
  const [asked, held] = [occasionIn(query.words.join(' ')), occasionOf(first)];
  return asked.week === null || held.week !== null || held.phase !== 'regular';
}

/** Which series to offer for a title. Their games play no part, so that the offers say nothing of their length. */
export function offersFor(queries: GameQuery[], listings: Listing[]): Offers {
  const all = seriesOf(listings);
  const rankings = rank(queries, all);
  const likely = [...new Set(rankings.flatMap((ranking) => ranking.likely))];
  const rest = new Set([...rankings.flatMap(({ fitting }) => fitting), ...all.toSorted(newestFirst)]);
  return {
    likely,
    others: [...rest].filter((series) => !likely.includes(series)).slice(0, MOST.others),
    isSettled: rankings.length > 0 && rankings.every(isAnswered),
  };
}
