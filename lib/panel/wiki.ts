import * as z from 'zod/mini';
import { listingSchema, showingSchema, type Listing, type Showing } from '../sources/listing';
import { pairKey } from '../sources/titles/team-names';
import type { GameQuery } from '../sources/titles/title';
import type { RiotDocuments } from '../match/riot/documents';
import { createWikiClient, type AskWiki } from '../sources/wiki/client';
import { fetchDocuments } from '../sources/wiki/data-pages';
import { gamesInVideo, meetingsOf } from '../sources/wiki/find-games';
import { WikiError } from '../sources/wiki/wiki-error';
import { changePace, remembered } from '../storage/look-ups';
import { loadSettings } from '../storage/settings-store';

const client = createWikiClient({ changePace });

/** The extension's one way to the wiki, so that nothing is sent before the viewer has agreed. */
const ask: AskWiki = async (lane, parameters) => {
  if (!(await loadSettings()).lookUps) throw new WikiError('not-allowed');
  return client(lane, parameters);
};

export const lookUpVideo = (videoId: string): Promise<Showing[]> =>
  remembered(`video:${videoId}`, z.array(showingSchema), () => gamesInVideo(ask, videoId));

export const lookUpMeetings = (query: GameQuery): Promise<Listing[]> =>
  remembered(`teams:${pairKey(query.teams)}:${query.year}`, z.array(listingSchema), () =>
    meetingsOf(ask, query),
  );

const lackSchema = z.enum(['no-data', 'no-timeline']);
const fetching = new Map<string, Promise<RiotDocuments>>();

/** Only a miss is remembered here: a game that was found is stored as a game. */
async function fetchUnlessMissed(gameId: string): Promise<RiotDocuments> {
  let documents: RiotDocuments | undefined;
  const lack = await remembered<z.infer<typeof lackSchema> | null>(`game:${gameId}`, lackSchema, async () => {
    try {
      documents = await fetchDocuments(ask, gameId);
      return null;
    } catch (error) {
      const fault = z.safeParse(lackSchema, error instanceof WikiError && error.fault).data;
      if (!fault) throw error;
      return fault;
    }
  });
  if (!documents) throw new WikiError(lack ?? 'failed');
  return documents;
}

export function lookUpGame(gameId: string): Promise<RiotDocuments> {
  if (!fetching.has(gameId))
    fetching.set(
      gameId,
      fetchUnlessMissed(gameId).finally(() => fetching.delete(gameId)),
    );
  return fetching.get(gameId)!;
}
