import { decodeXML } from 'entities';
import * as z from 'zod/mini';
import { timeInLink, videoIdInLink } from '../../youtube/links';
import { gameIdIn } from '../../match/game-id';
import { inTeamOrder, type Listing, type Showing } from '../listing';
import type { AskWiki } from './client';
import { WikiError } from './wiki-error';

/** No winner, score or game length is ever asked for. */
const FIELDS = {
  series: 'MSG.MatchId',
  event: 'MSG.OverviewPage',
  blue: 'MSG.Blue',
  red: 'MSG.Red',
  gameNumber: 'MSG.N_GameInMatch',
  riotId: 'MSG.RiotPlatformGameId',
  vod: 'MSG.Vod',
  vodDraft: 'MSG.VodPB',
  vodStart: 'MSG.VodGameStart',
  vodHighlights: 'MSG.VodHighlights',
  played: 'SG.DateTime_UTC',
};

type Row = Record<keyof typeof FIELDS, string>;

const replySchema = z.object({
  cargoquery: z.array(
    z.object({ title: z.record(z.string(), z.nullable(z.union([z.string(), z.number()]))) }),
  ),
});

/** One game of the wiki's schedule, with the videos that show it. */
export interface ScheduledGame {
  listing: Listing;
  videos: Map<string, Showing>;
}

const LONGEST_TEXT = 120;

function listingOf(row: Row): Listing {
  const short = (text: string): string => text.replace(/[\p{C}\s]+/gu, ' ').slice(0, LONGEST_TEXT);
  // A match id is the event, the stage and the match's place in it, joined by underscores.
  const series = row.series.startsWith(row.event) ? row.series.slice(row.event.length + 1) : row.series;
  return {
    gameId: gameIdIn(row.riotId),
    teams: inTeamOrder(short(row.blue), short(row.red)),
    event: short(row.event.replaceAll('/', ' · ')),
    stage: short(series.replace(/_\d+$/, '')),
    date: /^\d{4}-\d\d-\d\d/.exec(row.played)?.[0] ?? '',
    series: short(series),
    number: Number.parseInt(row.gameNumber) || 1,
  };
}

function gameOf(row: Row): ScheduledGame {
  const listing = listingOf(row);
  const links = [row.vodStart, row.vodDraft, row.vod, row.vodHighlights];
  const videos = new Map<string, Showing>();
  for (const videoId of links.flatMap((link) => videoIdInLink(link) ?? [])) {
    const timeBy = (link: string): number | null =>
      videoIdInLink(link) === videoId ? timeInLink(link) : null;
    videos.set(videoId, {
      ...listing,
      draft: timeBy(row.vodDraft) ?? timeBy(row.vod),
      start: timeBy(row.vodStart),
    });
  }
  return { listing, videos };
}

/** Runs one Cargo query over the schedule, newest games first. `where` must come from `conditions.ts`. */
export async function querySchedule(
  ask: AskWiki,
  where: string,
  { limit, offset = 0 }: { limit: number; offset?: number },
): Promise<ScheduledGame[]> {
  const reply = await ask('cargo', {
    action: 'cargoquery',
    tables: 'MatchScheduleGame=MSG,ScoreboardGames=SG',
    join_on: 'MSG.GameId=SG.GameId',
    fields: Object.entries(FIELDS)
      .map(([alias, field]) => `${field}=${alias}`)
      .join(','),
    where,
    order_by: 'SG.DateTime_UTC DESC,MSG.GameId',
    limit: String(limit),
    offset: String(offset),
  });
  const { data } = z.safeParse(replySchema, reply);
  if (!data) throw new WikiError('failed');
  return data.cargoquery.map(({ title }) => {
    const values = Object.keys(FIELDS).map((alias) => [alias, decodeXML(String(title[alias] ?? '')).trim()]);
    return gameOf(Object.fromEntries(values) as Row);
  });
}
