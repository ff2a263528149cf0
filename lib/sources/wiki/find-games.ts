import type { Listing, Showing } from '../listing';
import type { GameQuery } from '../titles/title';
import { querySchedule } from './cargo';
import type { AskWiki } from './client';
import { isMeetingOf, linksToVideo } from './conditions';

/** The games whose VOD links name a video. One query. */
export async function gamesInVideo(ask: AskWiki, videoId: string): Promise<Showing[]> {
  if (!/^[\w-]{11}$/.test(videoId)) return [];
  const games = await querySchedule(ask, linksToVideo(videoId), { limit: 50 });
  // The pattern matches near misses too.
  return games.flatMap(({ videos }) => videos.get(videoId) ?? []).reverse();
}

/** The games that two teams have played against each other. One query. */
export async function meetingsOf(ask: AskWiki, query: GameQuery): Promise<Listing[]> {
  // With no Latin letter or digit, a name's pattern would match every team.
  if (query.teams.some((team) => !/[a-z0-9]/i.test(team))) return [];
  return (await querySchedule(ask, isMeetingOf(query), { limit: 200 })).map(({ listing }) => listing);
}
