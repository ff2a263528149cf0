import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { expect, it } from 'vitest';
import { openBundle } from '../../cli/bundle-on-disk';
import { findListing } from '../../cli/find';
import { placeGame } from '../../lib/sources/placement';
import { offersFor } from '../../lib/sources/titles/offers';
import { isKnownTeam } from '../../lib/sources/titles/team-names';
import { readTitle } from '../../lib/sources/titles/title';
import { scheduleOf } from '../../lib/sources/wiki/schedule';
import { readSchedulePage } from '../../lib/sources/wiki/schedule-page';
import { rowsOfGamesTable } from '../../tools/games-table';
import { dataPath, describeWithData } from '../shared-data';
import { schedulePage } from '../stand-ins/schedule-page';

const readLines = () => parse(readFileSync(dataPath('leaguepedia/games-2023-2026.csv')), { columns: true });

/** The table has these two games' links under each other. */
const SWAPPED = { ESPORTSTMNT01_3376223: 2232, ESPORTSTMNT01_3376253: 5279 };
const TEN_MINUTES = 600;

function once<Key, Value>(ask: (key: Key) => Value): (key: Key) => Value {
  const answers = new Map();
  return (key) => answers.get(String(key)) ?? answers.set(String(key), ask(key)).get(String(key));
}

describeWithData('the games of 2023-2026', () => {
  const shipped = openBundle().catalogue;
  const catalogue = {
    ...shipped,
    gamesInVideo: once(shipped.gamesInVideo),
    meetingsOf: once(shipped.meetingsOf),
  };
  const factsOf = ({ gameId, date, number }) => [gameId, date, number];
  const ownFacts = (line) => [line.riot_id || null, line.date, Number(line.game_number)];

  it('are each found ten minutes in, by the panel and by their link', async () => {
    const lines = readLines();
    expect(lines).toHaveLength(2759);
    for (const line of lines) {
      const videoId = line.start_video || line.video;
      const time = (SWAPPED[line.riot_id] ?? Number(line.start_s)) + TEN_MINUTES;
      const listed = await catalogue.gamesInVideo(videoId);
      for (const gameSeconds of line.riot_id ? [null, TEN_MINUTES + 27] : [null]) {
        const { listing } = placeGame({ listed, chosen: [] }, { time, gameSeconds, runAt: () => 1 });
        expect(listing && factsOf(listing), `${videoId} at ${time}, clock ${gameSeconds}`).toEqual(
          ownFacts(line),
        );
      }
      const found = await findListing(`https://www.youtube.com/watch?v=${videoId}&t=${time}s`, catalogue);
      expect(factsOf(found)).toEqual(ownFacts(line));
    }
  });

  it('are each found by the link to their draft', async () => {
    for (const line of readLines().filter(({ draft_s, riot_id }) => draft_s && !SWAPPED[riot_id])) {
      const found = await findListing(`youtu.be/${line.draft_video}?t=${line.draft_s}`, catalogue);
      expect(factsOf(found)).toEqual(ownFacts(line));
    }
  });

  it("are each offered first for a title in the wiki's words, beside a second meeting of that week at most", async () => {
    for (const line of readLines().filter(({ game_number }) => game_number === '1')) {
      const title = `${line.red} vs ${line.blue} | ${line.tournament.replaceAll('/', ' ')} | ${line.stage}`;
      const { queries } = readTitle(title);
      const { likely, isSettled } = offersFor(queries, await catalogue.meetingsOf(queries[0].teams));
      expect(
        likely.map(({ games }) => factsOf(games[0])),
        title,
      ).toContainEqual(ownFacts(line));
      expect([isSettled, ...new Set(likely.map(({ stage }) => stage))], title).toEqual([true, line.stage]);
      expect([line.blue, line.red].filter(isKnownTeam)).toHaveLength(2);
    }
  });

  it('come through a Data: page as they do through the table', async () => {
    const rows = rowsOfGamesTable(readLines());
    const read = [];
    for (const page of new Set(rows.map((row) => row.page))) {
      const series = new Map();
      for (const { tab, match, teams, date, riotId, vodStart, vodDraft, vod } of rows.filter(
        (row) => row.page === page,
      )) {
        const key = `${tab} ${match}`;
        if (!series.has(key)) series.set(key, { tab, teams, date, games: [] });
        series
          .get(key)
          .games.push({ riot_platform_game_id: riotId, vodstart: vodStart, vodpb: vodDraft, vod });
      }
      read.push(
        ...(await readSchedulePage(schedulePage([...series.values()]))).rows.map((row) => ({ ...row, page })),
      );
    }
    // A page has one date for a series, where the table has one for each game.
    const linesOf = (all) =>
      scheduleOf(all)
        .flatMap(({ videos }) =>
          [...videos].map(([videoId, showing]) => JSON.stringify({ videoId, ...showing, date: '' })),
        )
        .sort();
    expect(linesOf(read)).toEqual(linesOf(rows));
    expect(new Set(linesOf(read).map((line) => JSON.parse(line).videoId)).size).toBe(1381);
  });
});
