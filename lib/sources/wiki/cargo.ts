import { decodeXML } from 'entities';
import * as z from 'zod/mini';
import type { Listing, Showing } from '../listing';
import type { GameQuery } from '../titles/title';
import type { AskWiki } from './client';
import { canBeAsked, isInTournament, isMeetingOf, linksToVideo } from './conditions';
import { scheduleOf, type ScheduledGame, type ScheduleRow } from './schedule';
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

const MOST_ROWS = { video: 50, meetings: 200, query: 500 };

function scheduleRowOf(row: Row): ScheduleRow {
  // A match id is the event, the tab and the match's place in it, joined by underscores.
  const inEvent = row.series.startsWith(row.event) ? row.series.slice(row.event.length + 1) : row.series;
  return {
    page: row.event,
    tab: inEvent.replace(/_\d+$/, ''),
    match: Number(/_(\d+)$/.exec(inEvent)?.[1] ?? 1),
    number: Number.parseInt(row.gameNumber) || 1,
    date: row.played,
    teams: [row.blue, row.red],
    riotId: row.riotId,
    vodStart: row.vodStart,
    vodDraft: row.vodDraft,
    vod: row.vod,
    highlights: [row.vodHighlights],
  };
}

/** Runs one Cargo query over the schedule, newest games first. `where` must come from `conditions.ts`. */
async function queryRows(ask: AskWiki, where: string, limit: number, offset = 0): Promise<ScheduleRow[]> {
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
  if (!data) throw new WikiError('damaged');
  return data.cargoquery.map(({ title }) => {
    const values = Object.keys(FIELDS).map((alias) => [alias, decodeXML(String(title[alias] ?? '')).trim()]);
    return scheduleRowOf(Object.fromEntries(values) as Row);
  });
}

/** The games whose VOD links name a video. One query. */
export async function cargoGamesInVideo(ask: AskWiki, videoId: string): Promise<Showing[]> {
  const games = scheduleOf(await queryRows(ask, linksToVideo(videoId), MOST_ROWS.video));
  // The pattern matches near misses too.
  return games.flatMap(({ videos }) => videos.get(videoId) ?? []).reverse();
}

/** The games that two teams have played against each other. One query. */
export async function cargoMeetingsOf(ask: AskWiki, query: GameQuery): Promise<Listing[]> {
  if (!query.teams.every(canBeAsked)) return [];
  return scheduleOf(await queryRows(ask, isMeetingOf(query), MOST_ROWS.meetings)).map(
    ({ listing }) => listing,
  );
}

/** The played games of a tournament's page and those under it. */
export async function cargoTournament(ask: AskWiki, page: string): Promise<ScheduledGame[]> {
  const rows: ScheduleRow[] = [];
  for (let offset = 0; offset === rows.length; offset += MOST_ROWS.query)
    rows.push(...(await queryRows(ask, isInTournament(page), MOST_ROWS.query, offset)));
  return scheduleOf(rows).filter(({ listing, videos }) => listing.gameId || listing.date || videos.size > 0);
}
