import * as z from 'zod/mini';

/** What the catalogue or the wiki says of a game. It holds no result and no length. */
export const listingSchema = z.object({
  /** Null when Riot's data for the game was never published. */
  gameId: z.nullable(z.string()),
  /** In alphabetical order, since the loser of one game picks its side for the next. */
  teams: z.tuple([z.string(), z.string()]),
  event: z.string(),
  stage: z.string(),
  /** As 2018-11-03, or empty. */
  date: z.string(),
  /** The same for every game of one meeting of the teams at an event. */
  series: z.string(),
  number: z.int(),
});

/** A game in a video. The video times come from links that people made, and can be minutes out. */
export const showingSchema = z.extend(listingSchema, {
  draft: z.nullable(z.number()),
  start: z.nullable(z.number()),
});

export type Listing = z.infer<typeof listingSchema>;
export type Showing = z.infer<typeof showingSchema>;

export const inTeamOrder = (a: string, b: string): [string, string] =>
  a.localeCompare(b, 'en') <= 0 ? [a, b] : [b, a];
