import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { madeUpRiotGame } from '../../../tests/games';
import { POSTGAME_VIDEO } from '../../../tests/stand-ins/schedule-page';
import { createWiki, scheduleRow } from '../../../tests/stand-ins/wiki';
import { parseGameQuery } from '../titles/title';
import { createWikiClient } from './client';
import { openLeaguepedia } from './leaguepedia';
import { openPace } from './pace';
import { WikiError } from './wiki-error';

const now = () => Date.parse('2026-06-01');
const wiki = createWiki(now);
const kept = new Map();
let server, leaguepedia;

async function remember(key, schema, ask, afresh) {
  if (afresh || !kept.has(key)) kept.set(key, JSON.stringify(await ask()));
  return schema.parse(JSON.parse(kept.get(key)));
}

const series = (teams, date, videoId, id, tab?) => ({
  teams,
  date,
  tab,
  games: [{ riot_platform_game_id: id, vodstart: `https://youtu.be/${videoId}?t=500` }],
});
const idsIn = async (videoId, title, asking?) =>
  (await leaguepedia.gamesInVideo({ videoId, title }, asking)).map(({ gameId }) => gameId);
const listed = () => wiki.asked.flatMap(({ parameters }) => parameters.apprefix ?? []);

beforeAll(async () => void (server = await wiki.listen()));
afterAll(() => server.close());
beforeEach(() => {
  wiki.reset();
  kept.clear();
  wiki.pages.clear();
  wiki.cargoRefuses = true;
  wiki.addSchedule('LEC/2026 Season/Spring Season', [
    series(['g2', 'fnc'], '2026-04-01', 'lec-week-01', 'TEST1_100001'),
  ]);
  wiki.addSchedule('LEC/2026 Season/Spring Season/2', [
    series(['kc', 'vit'], '2026-04-02', 'lec-page-02', 'TEST1_100002'),
  ]);
  wiki.addSchedule('LEC/2025 Season/Summer Playoffs', [
    series(['g2', 'fnc'], '2025-09-01', 'lec-last-yr', 'TEST1_100003', 'Finals'),
  ]);
  wiki.addSchedule('2025 Mid-Season Invitational', [
    series(['g2', 't1'], '2025-07-01', 'msi-last-yr', 'TEST1_100004'),
  ]);
  wiki.addSchedule('NLC/2026 Season/Spring', [
    series(['NORD Esports', 'Verdant'], '2026-04-01', 'nlc-week-01', 'TEST1_100005'),
  ]);
  wiki.addSchedule('LTA South/2025 Season/Split 2', [
    series(['png', 'loud'], '2025-04-05', 'lta-week-01', 'TEST1_100006'),
  ]);
  const ask = createWikiClient({
    address: server.address,
    changePace: async (_, change) => change(openPace(null)),
  });
  leaguepedia = openLeaguepedia({ ask, remember, now });
});
afterEach(() => expect(wiki.violations).toEqual([]));

describe('a video', () => {
  it.each([
    ['lec-week-01', 'G2 vs FNC | LEC Spring 2026', 'TEST1_100001', 2],
    ['lec-page-02', 'LEC 2026 Spring Week 1 Day 2', 'TEST1_100002', 2],
    ['lec-last-yr', 'G2 vs FNC | LEC Finals', 'TEST1_100003', 4],
    ['lec-week-01', 'G2 vs Fnatic Game 1', 'TEST1_100001', 2],
    ['msi-last-yr', 'G2 vs T1 Game 1', 'TEST1_100004', 6],
    ['nlc-week-01', 'NORD vs Verdant | NLC Spring 2026', 'TEST1_100005', 2],
    ['lta-week-01', 'paiN x LOUD (Jogo 1) - LTA Sul 2025', 'TEST1_100006', 2],
  ])('%s titled "%s" is found with no Cargo query', async (videoId, title, gameId, requests) => {
    expect(await idsIn(videoId, title)).toEqual([gameId]);
    expect([wiki.asked.length, wiki.cargoQueries().length]).toEqual([requests, 0]);
    expect(JSON.stringify(wiki.asked)).not.toContain(videoId);
  });

  it('is found through a list and pages that come in parts', async () => {
    wiki.listLimit = wiki.replyLimit = 1;
    expect(
      await leaguepedia.gamesInVideo({ videoId: 'lec-page-02', title: 'KC vs VIT | LEC 2026' }),
    ).toMatchObject([{ event: 'LEC 2026 · Spring', series: 'Week 1_2', start: 500 }]);
  });

  it('of another subject, or with no id, sends nothing', async () => {
    expect(await idsIn('lec-week-01', 'G2 vs FNC | VCT 2026')).toEqual([]);
    expect(await idsIn('%', 'G2 vs FNC | LEC 2026')).toEqual([]);
    expect(wiki.asked).toEqual([]);
  });

  it('that is another upload of a listed series is answered by the pages alone', async () => {
    expect(await idsIn('highlights_', 'G2 vs FNC Highlights | LEC Spring 2026')).toEqual([]);
    expect(
      await leaguepedia.meetingsOf(parseGameQuery('G2 vs FNC Highlights | LEC Spring 2026')),
    ).toMatchObject([{ gameId: 'TEST1_100001' }]);
    expect([listed(), wiki.cargoQueries()]).toEqual([['LEC/2026 Season'], []]);
  });

  it('falls back on Cargo, whose refusal is told only if the pages have nothing for the title', async () => {
    expect(await idsIn('old-video__', 'G2 vs FNC | LEC')).toEqual([]);
    await expect(idsIn('old-video__', 'G2 vs KC | LEC')).rejects.toMatchObject({ fault: 'busy' });
    wiki.cargoRefuses = false;
    const columns = { RiotPlatformGameId: 'TEST1_100007', Vod: 'https://youtu.be/old-video__' };
    wiki.rows.push(
      scheduleRow(
        'LEC/2021 Season/Spring Season_Week 1_1_1',
        ['G2 Esports', 'Fnatic'],
        '2021-01-22',
        columns,
      ),
    );
    expect(await idsIn('old-video__', 'G2 vs FNC | LEC')).toEqual(['TEST1_100007']);
  });

  it('that was linked a moment ago is found when asked afresh', async () => {
    const title = 'G2 vs FNC | LEC 2026';
    await idsIn('just-linked', title);
    wiki.addSchedule('LEC/2026 Season/Spring Season', [
      series(['g2', 'fnc'], '2026-04-01', 'just-linked', 'TEST1_100001'),
    ]);
    expect([await idsIn('just-linked', title), await idsIn('just-linked', title, { afresh: true })]).toEqual([
      [],
      ['TEST1_100001'],
    ]);
    expect([...kept.values()].join()).not.toMatch(new RegExp(`${POSTGAME_VIDEO}|winner|MatchSchedule`));
  });

  it('on a damaged page is not passed off as unknown', async () => {
    const title = 'Data:LEC/2026 Season/Spring Season/2';
    const whole = wiki.pages.get(title);
    wiki.pages.set(title, '{{MatchSchedule|team1=kc');
    await expect(idsIn('lec-page-02', 'KC vs VIT | LEC 2026')).rejects.toMatchObject({ fault: 'damaged' });
    expect(await idsIn('lec-week-01', 'G2 vs FNC | LEC 2026')).toEqual(['TEST1_100001']);
    wiki.pages.set(title, whole);
    expect(await idsIn('lec-page-02', 'KC vs VIT | LEC 2026', { afresh: true })).toEqual(['TEST1_100002']);
  });

  it('is not asked of Cargo while the wiki is down, or before consent', async () => {
    wiki.refusals.push(500);
    await expect(idsIn('lec-week-01', 'G2 vs FNC | LEC')).rejects.toMatchObject({ fault: 'server-error' });
    expect(wiki.asked).toHaveLength(1);
    await idsIn('lec-last-yr', 'G2 vs FNC | LEC');
    leaguepedia = openLeaguepedia({ ask: () => Promise.reject(new WikiError('not-allowed')), remember, now });
    await expect(idsIn('highlights_', 'G2 vs FNC | LEC')).rejects.toMatchObject({ fault: 'not-allowed' });
  });
});

it('gives the meetings on the pages though Cargo refuses, for unknown teams too', async () => {
  const meetings = async (text) =>
    (await leaguepedia.meetingsOf(parseGameQuery(text))).map(({ gameId }) => gameId);
  expect(await meetings('fnatic g2')).toEqual(['TEST1_100001', 'TEST1_100003']);
  expect(await meetings('VRD vs NORD, NLC 2026')).toEqual(['TEST1_100005']);
});

it('keeps no miss for a game', async () => {
  await expect(leaguepedia.documentsOf('TEST1_9')).rejects.toMatchObject({
    fault: 'not-uploaded',
    retryAt: 0,
  });
  const { match, timeline } = madeUpRiotGame([], { minutes: 1 });
  wiki.addGame('TEST1_9', { match, timeline }, 5);
  expect(await leaguepedia.documentsOf('TEST1_9')).toEqual({ match, timeline });
});

it('stops at a cancelled click', async () => {
  const reason = new Error('A newer click');
  await expect(idsIn('lec-week-01', 'G2 vs FNC | LEC', { signal: AbortSignal.abort(reason) })).rejects.toBe(
    reason,
  );
  expect(wiki.asked).toEqual([]);
});
