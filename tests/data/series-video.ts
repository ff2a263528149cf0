import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { dataPath } from '../shared-data';
import { scheduleRow } from '../stand-ins/wiki';

export const FIVE_GAME_VIDEO = 'MzoFIu6m4AU';

/** Real VOD links of the wiki, as rows for its stand-in. The dates are made up. */
export function realVodLinks() {
  return parse(readFileSync(dataPath('leaguepedia/vod-links.excerpt.csv')), { columns: true }).map(
    (link) => ({
      gameId: link.RiotPlatformGameId,
      videoId: link.youtube_id,
      start: Number(link.start_s),
      length: Number(link.gamelength_s),
      row: scheduleRow(link.GameId, [link.Blue, link.Red], `${link.GameId.slice(0, 4)}-10-15`, {
        RiotPlatformGameId: link.RiotPlatformGameId,
        VodGameStart: link.vod_game_start_url,
        VodPB: link.vod_pb_url,
      }),
    }),
  );
}
