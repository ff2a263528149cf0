import * as z from 'zod/mini';
import type { RiotDocuments } from '../../match/riot/documents';
import { listingSchema, showingSchema, type Listing, type Showing } from '../listing';
import { pairKey } from '../titles/team-names';
import type { GameQuery } from '../titles/title';
import type { AskWiki } from './client';
import { gamesInVideo, meetingsOf } from './find-games';
import { fetchDocuments } from './riot-pages';

export interface Asking {
  signal?: AbortSignal;
  /** Skips what is remembered. */
  afresh?: boolean;
}

/** Gives a recent answer to the same question, or else asks it and keeps the answer. A failure is not kept. */
export type Remember = <Value>(
  key: string,
  schema: z.ZodMiniType<Value>,
  ask: () => Promise<Value>,
  afresh?: boolean,
) => Promise<Value>;

export interface Leaguepedia {
  gamesInVideo(video: { videoId: string; title: string }, asking?: Asking): Promise<Showing[]>;
  meetingsOf(query: GameQuery, asking?: Asking): Promise<Listing[]>;
  /** Nothing of this is remembered, since a game that is missing now may be uploaded in a minute. */
  documentsOf(gameId: string, asking?: Asking): Promise<RiotDocuments>;
}

export function openLeaguepedia({ ask, remember }: { ask: AskWiki; remember: Remember }): Leaguepedia {
  const askUntil =
    (signal?: AbortSignal): AskWiki =>
    (lane, parameters) =>
      ask(lane, parameters, signal);
  return {
    gamesInVideo: ({ videoId }, { signal, afresh } = {}) =>
      remember(
        `video:${videoId}`,
        z.array(showingSchema),
        () => gamesInVideo(askUntil(signal), videoId),
        afresh,
      ),
    meetingsOf: (query, { signal, afresh } = {}) =>
      remember(
        `teams:${pairKey(query.teams)}:${query.year}`,
        z.array(listingSchema),
        () => meetingsOf(askUntil(signal), query),
        afresh,
      ),
    documentsOf: (gameId, { signal } = {}) => fetchDocuments(askUntil(signal), gameId),
  };
}
