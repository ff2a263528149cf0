import { isDistinct, isSurelyOf } from '../../analysis/screen/compare';
import type { Glimpse } from '../../analysis/screen/glimpses';
import type { ScoreboardReading } from '../../screen/scoreboard';
import type { Listing } from '../../sources/listing';
import type { VideoLinks } from '../../sources/placement';
import type { FoundGame, GameSources } from '../../sources/source';
import { offersFor } from '../../sources/titles/offers';
import { readTitle, type GameQuery } from '../../sources/titles/title';

const queryOf = (teams: [string, string], year: number | null = null): GameQuery => ({
  teams,
  year,
  number: null,
  words: [],
});

/** The series that a title names, or else the one between the teams on the scoreboard. */
export function queriesOf(title: string, board: ScoreboardReading | null): GameQuery[] {
  const { queries, year } = readTitle(title);
  const [blue, red] = [board?.blue.tag, board?.red.tag];
  return queries.length === 0 && blue && red ? [queryOf([blue, red], year)] : queries;
}

/** The games that the catalogue has for a video's teams, likeliest first. */
export async function candidatesOf(
  links: VideoLinks,
  asked: GameQuery[],
  local: GameSources,
): Promise<Listing[]> {
  const known = [...links.listed, ...links.chosen.flatMap(({ listing }) => listing ?? [])];
  const queries = [...asked, ...known.slice(0, 1).map(({ teams }) => queryOf(teams))];
  const meetings = await Promise.all(queries.map((query) => local.meetingsOf(query)));
  const { likely, others } = offersFor(queries, meetings.flat());
  return [...known, ...[...likely, ...others].flatMap(({ games }) => games)];
}

export type LoadGame = (wanted: { gameId: string; listing: Listing }) => Promise<FoundGame | null>;

/**
 * The first candidate that is surely the game on screen. Later ones are never loaded, so the wait says nothing of
 * how long a series is.
 */
export async function agreeingGame(
  glimpse: Glimpse,
  candidates: Listing[],
  load: LoadGame,
): Promise<{ found: FoundGame; listing: Listing } | null> {
  if (!isDistinct(glimpse.board)) return null;
  for (const listing of candidates) {
    const found = listing.gameId && (await load({ gameId: listing.gameId, listing }));
    if (found && isSurelyOf(glimpse, found.game)) return { found, listing };
  }
  return null;
}
