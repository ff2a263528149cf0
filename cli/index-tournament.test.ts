import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it, vi } from 'vitest';
import { madeUpRiotGame } from '../tests/games';
import { createWiki, scheduleRow } from '../tests/stand-ins/wiki';
import { openBundle } from './bundle-on-disk';
import { findGame } from './find-game';
import { indexSeason } from './index-season';
import { indexTournament } from './index-tournament';
import { throttledWiki } from './throttled-wiki';

let time = 1e12;
let server, folder;
const wiki = createWiki(() => time);
const clock = { now: () => time, sleep: async (milliseconds) => (time += milliseconds) };
const index = (page, options = {}) =>
  indexTournament(
    page,
    { wiki: server.address, bundle: folder, out: folder, ...options },
    throttledWiki(server.address, clock),
  );

for (const number of [1, 2, 3]) {
  const columns = {
    RiotPlatformGameId: `TEST1_10000${number}`,
    VodGameStart: `https://youtu.be/series--vod?t=${number * 3000}`,
  };
  wiki.rows.push(
    scheduleRow(`Mid-Year Cup/Main Event_Finals_1_${number}`, ['Fnatic', 'Cloud9'], '2026-05-01', columns),
  );
  const { match, timeline } = madeUpRiotGame([], { minutes: 3 });
  wiki.addGame(columns.RiotPlatformGameId, number === 2 ? { match } : { match, timeline });
}
for (let week = 0; week < 600; week++) {
  wiki.rows.push(
    scheduleRow(`Long League_Week ${week}_1_1`, ['A', `B${week}`], '2026-01-01', {
      Vod: `https://youtu.be/${String(week).padStart(11, 'v')}`,
    }),
  );
}

beforeAll(async () => void (server = await wiki.listen()));
afterAll(() => server.close());
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'index-'));
  wiki.reset();
  for (const stream of ['log', 'warn'])
    vi.spyOn(console, stream)
      .mockClear()
      .mockImplementation(() => {});
});
afterEach(() => {
  rmSync(folder, { recursive: true });
  expect(wiki.violations).toEqual([]);
});

it("adds a tournament's videos and timelines, slowly and by name", async () => {
  await index('https://lol.fandom.com/wiki/Mid-Year_Cup', { timelines: true });
  const bundle = openBundle([folder]);
  expect(await bundle.gameIdsOf('series--vod')).toEqual(['TEST1_100001', 'TEST1_100002', 'TEST1_100003']);
  expect(await bundle.catalogue.meetingsOf(['c9', 'FNC'])).toHaveLength(3);
  expect(console.warn).toHaveBeenCalledWith(expect.stringMatching(/TEST1_100002.*no timeline/));
  expect(wiki.asked.slice(1).map(({ at }, i) => at - wiki.asked[i].at)).toEqual([2000, 2000, 2000, 2000]);
  expect(wiki.asked[0]).toMatchObject({
    parameters: { maxlag: '5' },
    headers: { 'user-agent': expect.stringContaining('Sidecaster') },
  });

  expect((await findGame(['https://youtu.be/series--vod?t=2h40m'], bundle)).id).toBe('TEST1_100003');
  await expect(findGame(['https://youtu.be/series--vod'], bundle)).rejects.toThrow(/link with its time/);
});

it('pages through a long schedule, and keeps what was there', async () => {
  await index(' mid-year cup ');
  await index('Long League');
  await index('Long League');
  expect((await openBundle([folder]).catalogue.whole()).videos.size).toBe(601);
  expect(console.log).toHaveBeenLastCalledWith(expect.stringContaining('600 videos (0 new)'));
  expect(readdirSync(folder)).toEqual(['catalogue']);
});

it('waits out refusals, stops at the fourth, and resumes', async () => {
  wiki.refusals.push(429, null, null, null, 'maxlag', 'maxlag', 'maxlag', 'maxlag');
  await expect(index('Mid-Year Cup', { timelines: true })).rejects.toThrow(/again to resume/);
  expect(wiki.asked.slice(1).map(({ at }, i) => (at - wiki.asked[i].at) / 1000)).toEqual([
    300, 2, 2, 2, 60, 120, 240,
  ]);
  wiki.reset();
  await index('Mid-Year Cup', { timelines: true });
  expect(console.log).toHaveBeenLastCalledWith('Timelines: 1 fetched, 1 already there, 1 not to be had.');
});

it('changes nothing for a page with no games', async () => {
  await expect(index('Mid-Year')).rejects.toThrow(/lists no games under "Mid-Year"/);
  await expect(index(' / ')).rejects.toThrow(/Give the name/);
  expect(readdirSync(folder)).toEqual([]);
});

describe('with Cargo refusing', () => {
  const series = (teams, videoId, id) => ({
    teams,
    date: '2027-02-01',
    games: [{ riot_platform_game_id: id, vodstart: `https://youtu.be/${videoId}?t=500` }],
  });
  const season = (year, options = {}) =>
    indexSeason(
      year,
      { wiki: server.address, bundle: folder, out: folder, ...options },
      throttledWiki(server.address, clock),
    );
  const videos = async () => [...(await openBundle([folder]).catalogue.whole()).videos.keys()].sort();

  beforeEach(() => {
    wiki.cargoRefuses = true;
    wiki.addSchedule('LEC/2027 Season/Spring', [series(['g2', 'fnc'], 'lec-spring1', 'TEST1_200001')]);
    wiki.addSchedule('LEC/2027 Season/Spring/2', [series(['kc', 'vit'], 'lec-spring2', 'TEST1_200002')]);
    wiki.addSchedule('LEC/2027 Season/Spring Playoffs', [
      series(['g2', 'kc'], 'lec-playoff', 'TEST1_200003'),
    ]);
    wiki.addSchedule('2027 Mid-Season Invitational', [series(['g2', 't1'], 'msi-game-01', 'TEST1_200004')]);
    wiki.addSchedule('LFL/2027 Season/Spring', [series(['sly', 'kcb'], 'lfl-game-01', 'TEST1_200005')]);
  });
  afterEach(() => expect(wiki.cargoQueries()).toEqual([]));

  it('adds a tournament from its own pages, and not those that only begin alike', async () => {
    await index('LEC/2027_Season/Spring');
    expect(await videos()).toEqual(['lec-spring1', 'lec-spring2']);
  });

  it('adds a season of the major leagues, and follows a link that was corrected', async () => {
    await season('2027');
    expect(await videos()).toEqual(['lec-playoff', 'lec-spring1', 'lec-spring2', 'msi-game-01']);
    wiki.addSchedule('2027 Mid-Season Invitational', [series(['g2', 't1'], 'msi-game-02', 'TEST1_200004')]);
    await season('2027');
    expect(await videos()).toEqual(['lec-playoff', 'lec-spring1', 'lec-spring2', 'msi-game-02']);
    expect(console.log).toHaveBeenLastCalledWith(expect.stringContaining('4 videos (1 new)'));
  });

  it('warns of a damaged page, and of a game that is not uploaded', async () => {
    wiki.pages.set('Data:LEC/2027 Season/Spring/2', '{{MatchSchedule|team1=kc');
    await season('2027', { timelines: true });
    expect(console.warn).toHaveBeenCalledWith(expect.stringMatching(/Spring\/2" cannot be read/));
    expect(console.warn).toHaveBeenCalledWith(expect.stringMatching(/TEST1_200001.*not been uploaded/));
  });

  it('changes nothing for a bad year, an empty season or a failure halfway', async () => {
    await expect(season('next')).rejects.toThrow(/takes a year/);
    await expect(season('2031')).rejects.toThrow(/no games/);
    wiki.refusals.push(null, null, null, 500);
    await expect(season('2027')).rejects.toThrow(/server has a fault/);
    expect(readdirSync(folder)).toEqual([]);
  });
});
