import * as z from 'zod/mini';
import type { RiotDocuments } from '../../match/riot/documents';
import { isVideoId } from '../../youtube/links';
import { listingSchema, showingSchema, type Listing, type Showing } from '../listing';
import type { AskOptions } from '../source';
import { occasionIn } from '../titles/occasion';
import { offersFor } from '../titles/offers';
import { mayMean, pairKeys, pairsAgree } from '../titles/team-names';
import { readTitle, type GameQuery } from '../titles/title';
import { cargoGamesInVideo, cargoMeetingsOf } from './cargo';
import type { AskWiki } from './client';
import { readDataPages } from './data-pages';
import { fetchDocuments } from './riot-pages';
import { seasonsFor } from './seasons';
import { hasFault, WikiError } from './wiki-error';

/** Gives a recent answer to the same question, or else asks it and keeps the answer. A failure is not kept. */
export type Remember = <Value>(
  key: string,
  schema: z.ZodMiniType<Value>,
  ask: () => Promise<Value>,
  afresh?: boolean,
) => Promise<Value>;

export interface Leaguepedia {
  /** Sends nothing for a title that does not look like a pro game. */
  gamesInVideo(video: { videoId: string; title: string }, asking?: AskOptions): Promise<Showing[]>;
  meetingsOf(query: GameQuery, asking?: AskOptions): Promise<Listing[]>;
  /** Nothing of this is remembered, since a game that is missing now may be uploaded in a minute. */
  documentsOf(gameId: string, asking?: AskOptions): Promise<RiotDocuments>;
}

export interface LeaguepediaOptions {
  ask: AskWiki;
  remember: Remember;
  now?: () => number;
}

const seasonSchema = z.object({
  listings: z.array(listingSchema),
  showings: z.array(z.tuple([z.string(), showingSchema])),
  isWhole: z.boolean(),
});

type Season = z.infer<typeof seasonSchema>;

/** One question, put first to the `Data:` pages and then to Cargo. */
interface Search<Found> {
  queries: GameQuery[];
  seasons: string[];
  /** What a season holds of it. */
  pick(season: Season): Found[];
  /** Whether one hit is the whole answer. */
  stopsAtHit: boolean;
  askCargo(): Promise<Found[]>;
}

export function openLeaguepedia({ ask, remember, now = Date.now }: LeaguepediaOptions): Leaguepedia {
  const thisYear = (): number => new Date(now()).getUTCFullYear();
  const askFor =
    ({ signal }: AskOptions): AskWiki =>
    (lane, parameters) =>
      ask(lane, parameters, signal);

  async function readSeason(prefix: string, asking: AskOptions): Promise<Season> {
    const { games, damaged } = await readDataPages(askFor(asking), prefix);
    return {
      listings: games.map(({ listing }) => listing),
      showings: games.flatMap(({ videos }) => [...videos]),
      isWhole: damaged.length === 0,
    };
  }

  async function search<Found>(question: Search<Found>, asking: AskOptions): Promise<Found[]> {
    const found: Found[] = [];
    const listings: Listing[] = [];
    let pagesFault: unknown;
    for (const prefix of question.seasons) {
      try {
        const season = await remember(
          `season:${prefix}`,
          seasonSchema,
          () => readSeason(prefix, asking),
          asking.afresh,
        );
        if (!season.isWhole) pagesFault ??= new WikiError('damaged');
        found.push(...question.pick(season));
        listings.push(...season.listings);
      } catch (error) {
        // Cargo can stand in for a page that cannot be read, but not for a wiki that is down or wants a rest.
        if (!hasFault(error, 'damaged', 'failed')) throw error;
        pagesFault ??= error;
      }
      if (question.stopsAtHit && found.length > 0) return found;
      // Cargo is filled from these pages, so it knows no more of a series that they list.
      if (!pagesFault && offersFor(question.queries, listings).isSettled) return found;
    }
    try {
      return [...found, ...(await question.askCargo())];
    } catch (error) {
      if (!(error instanceof WikiError) || error.fault === 'not-allowed') throw error;
      // Cargo refuses often, and that must not hide the series that the pages can offer for the title.
      if (found.length > 0 || offersFor(question.queries, listings).likely.length > 0) return found;
      throw pagesFault ?? error;
    }
  }

  return {
    async gamesInVideo({ videoId, title }, asking = {}) {
      const { subject, queries, leagues, year } = readTitle(title);
      if (subject === 'other' || !isVideoId(videoId)) return [];
      const askCargo = (): Promise<Showing[]> => cargoGamesInVideo(askFor(asking), videoId);
      return search(
        {
          queries,
          seasons: seasonsFor(
            leagues,
            queries.flatMap(({ teams }) => teams),
            year,
            thisYear(),
          ),
          pick: ({ showings }) => showings.filter(([id]) => id === videoId).map(([, showing]) => showing),
          stopsAtHit: true,
          askCargo: () => remember(`video:${videoId}`, z.array(showingSchema), askCargo, asking.afresh),
        },
        asking,
      );
    },

    meetingsOf(query, asking = {}) {
      const { leagues } = occasionIn(query.words.join(' '));
      const key = `teams:${pairKeys(query.teams).join()}:${query.year}`;
      const askCargo = (): Promise<Listing[]> => cargoMeetingsOf(askFor(asking), query);
      return search(
        {
          queries: [query],
          seasons: seasonsFor(leagues, query.teams, query.year, thisYear()),
          pick: ({ listings }) => listings.filter(({ teams }) => pairsAgree(query.teams, teams, mayMean)),
          stopsAtHit: false,
          askCargo: () => remember(key, z.array(listingSchema), askCargo, asking.afresh),
        },
        asking,
      );
    },

    documentsOf: (gameId, asking = {}) => fetchDocuments(askFor(asking), gameId),
  };
}
