import { once } from 'node:events';
import fc from 'fast-check';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it, vi } from 'vitest';
import { madeUpRiotGame } from '../../../tests/games';
import { compileWhere } from '../../../tests/stand-ins/cargo-where';
import { createWiki, scheduleRow } from '../../../tests/stand-ins/wiki';
import { parseGameQuery } from '../titles/title';
import { cargoGamesInVideo as gamesInVideo, cargoMeetingsOf as meetingsOf } from './cargo';
import { createWikiClient } from './client';
import { isInTournament, isMeetingOf, linksToVideo } from './conditions';
import { fetchDocuments } from './riot-pages';
import { openPace } from './pace';

let time = 0;
let server, ask;
const wiki = createWiki(() => time);
const { match, timeline } = madeUpRiotGame([], { minutes: 3 });
const faultOf = (request) =>
  request.then(
    () => null,
    ({ fault, retryAt }) => ({ fault, wait: retryAt && (retryAt - time) / 1000 }),
  );

wiki.rows.push(
  scheduleRow('Cup 2025_Finals_1_1', ['T1', 'Gen.G'], '2025-07-09', {
    RiotPlatformGameId: 'TEST1_100001',
    VodGameStart: 'https://youtu.be/21--V32Zl0M?feature=shared&t=523',
    VodPB: 'https://www.youtube.com/live/21--V32Zl0M#t=1m34s',
  }),
  scheduleRow('Cup 2025_Finals_1_2', ['Gen.G', 'T1'], '2025-07-09', {
    VodGameStart: 'https://youtu.be/21abV32Zl0M?t=5',
    VodPB: 'https://youtu.be/_EPpl9v7ngM',
    VodHighlights: 'https://twitch.tv/21--V32Zl0M',
  }),
  scheduleRow('Cup 2025_Finals_1_3', ['Gen.G', 'T1'], null),
  scheduleRow('Cup 2024_Week 1_1_1', ["Anyone's Legend", 'Shopify Rebellion'], '2024-01-09', {
    RiotPlatformGameId: 'TEST1_100002',
  }),
);

beforeAll(async () => void (server = await wiki.listen()));
afterAll(() => server.close());
beforeEach(() => {
  const paces = new Map();
  time += 1e8;
  wiki.reset();
  ask = createWikiClient({
    address: server.address,
    now: () => time,
    changePace: async (lane, change) => paces.set(lane, change(openPace(paces.get(lane)))).get(lane),
  });
});
afterEach(() => expect(wiki.violations).toEqual([]));

describe('a look-up by video', () => {
  it('finds an id with "--", reads its escaped links, and drops near misses', async () => {
    expect(await gamesInVideo(ask, '21--V32Zl0M')).toEqual([
      {
        gameId: 'TEST1_100001',
        teams: ['Gen.G', 'T1'],
        event: 'Cup 2025',
        stage: 'Finals',
        date: '2025-07-09',
        series: 'Finals_1',
        number: 1,
        draft: 94,
        start: 523,
      },
    ]);
    expect(await gamesInVideo(ask, '21--v32zl0m')).toEqual([]);
  });

  it("lists a game with no Riot data, and takes no time from another video's link", async () => {
    expect(await gamesInVideo(ask, '_EPpl9v7ngM')).toMatchObject([
      { gameId: null, draft: null, start: null },
    ]);
  });

  it('never asks for a result', async () => {
    await gamesInVideo(ask, 'aaaaaaaaaaa');
    expect(wiki.asked[0].parameters.fields).not.toMatch(/win|length|kills|score/i);
  });
});

describe('a search', () => {
  it.each([
    ['GEN vs T1', [2, 1]],
    ['skt v geng 2025', [2, 1]],
    ['GEN vs T1 2024', []],
    ['AL vs SR', [1]],
    ['젠지 vs 티원', [2, 1]],
    ['누구 vs 아무개', []],
    ['shopify rebellion vs anyone’s legend', [1]],
  ])('for "%s" finds the played games %j', async (text, numbers) => {
    expect((await meetingsOf(ask, parseGameQuery(text))).map(({ number }) => number)).toEqual(numbers);
  });

  it('has the same shape whatever the text', () => {
    const text = fc.oneof(
      fc.string({ unit: 'binary', minLength: 1 }),
      fc.string({ unit: fc.constantFrom(...'"\'\\%_#-;) OR 1=1'), minLength: 1 }),
    );
    const shapeOf = (where) => where.replace(/"[\w%/-]*"/g, '""');
    fc.assert(
      fc.property(text, text, (a, b) => {
        const meeting = (teams) => isMeetingOf({ teams, year: 2020, number: null, words: [] });
        for (const where of [meeting([a, b]), linksToVideo(a), isInTournament(a)])
          compileWhere(where, () => true);
        expect(shapeOf(meeting([`qq${a}`, `zzz${b}`]))).toBe(shapeOf(meeting(['one team', 'another'])));
        expect(shapeOf(isInTournament(a))).toBe(shapeOf(isInTournament('x')));
      }),
      { seed: 6, numRuns: 300 },
    );
  });
});

describe('the pace', () => {
  const lookUp = () => faultOf(gamesInVideo(ask, 'aaaaaaaaaaa'));

  it('keeps to five queries a minute, however often it is asked', async () => {
    const answers = [];
    for (let i = 0; i < 40; i++, time += 5000) answers.push(await lookUp());
    expect(answers[5]).toEqual({ fault: 'busy', wait: 40 });
    expect(wiki.cargoQueries()).toHaveLength(16);
  });

  it.each([
    ['ratelimited', 'busy'],
    ['maxlag', 'busy'],
    ['cloudflare', 'blocked'],
    ['html', 'blocked'],
  ])('backs off after %s, twice as long each time, until an answer', async (refusal, fault) => {
    wiki.refusals.push(refusal, refusal, null, refusal);
    expect(await lookUp()).toEqual({ fault, wait: 60 });
    time += 59_000;
    expect(await lookUp()).toEqual({ fault, wait: 1 });
    expect(wiki.asked).toHaveLength(1);
    time += 1000;
    expect(await lookUp()).toEqual({ fault, wait: 120 });
    time += 120_000;
    expect(await lookUp()).toBeNull();
    expect(await lookUp()).toEqual({ fault, wait: 60 });
  });

  it.each([
    [500, 'server-error'],
    [404, 'not-found'],
    [403, 'blocked'],
    ['cut', 'damaged'],
    ['db_error', 'failed'],
  ])('names %s as %s, and starts no wait', async (refusal, fault) => {
    wiki.refusals.push(refusal);
    expect([await lookUp(), await lookUp()]).toEqual([{ fault, wait: 0 }, null]);
  });

  it('names a hang as a timeout', async () => {
    ask = createWikiClient({
      address: server.address,
      timeout: 1,
      changePace: async (_, change) => change(openPace(null)),
    });
    // A request that outlived this test would be counted in the next.
    const stalled = vi.spyOn(globalThis, 'fetch').mockImplementation(async (_, { signal }) => {
      await once(signal, 'abort');
      throw signal.reason;
    });
    expect(await lookUp()).toEqual({ fault: 'timeout', wait: 0 });
    stalled.mockRestore();
  });

  it('gives up a request that is cancelled, and sends none that already was', async () => {
    wiki.refusals.push('hang');
    const [click, reason] = [new AbortController(), new Error('A newer click')];
    const request = ask('pages', {}, click.signal);
    await expect.poll(() => wiki.asked.length, { timeout: 60_000 }).toBe(1);
    click.abort(reason);
    await expect(request).rejects.toBe(reason);
    await expect(ask('pages', {}, click.signal)).rejects.toBe(reason);
    expect(wiki.asked).toHaveLength(1);
  });

  it('honours Retry-After, and still reads pages while Cargo refuses', async () => {
    wiki.addGame('TEST1_1', { match, timeline });
    wiki.refusals.push(429);
    expect(await lookUp()).toEqual({ fault: 'busy', wait: 300 });
    expect(await faultOf(fetchDocuments(ask, 'TEST1_1'))).toBeNull();
  });

  it('names a lost connection', async () => {
    const closed = await createWiki().listen();
    closed.close();
    ask = createWikiClient({
      address: closed.address,
      changePace: async (_, change) => change(openPace(null)),
    });
    expect(await lookUp()).toMatchObject({ fault: 'unreachable' });
  });
});

describe("Riot's pages", () => {
  it.each([4, 5])('of version %i are read by id in one request, with no Cargo query', async (version) => {
    wiki.addGame(`TEST1_2${version}`, { match, timeline }, version);
    expect(await fetchDocuments(ask, `TEST1_2${version}`)).toEqual({ match, timeline });
    expect([wiki.asked.length, wiki.cargoQueries().length]).toEqual([1, 0]);
  });

  it('are asked for alone when left out for size', async () => {
    wiki.addGame('TEST1_3', { match: { info: match }, timeline: { info: timeline } }, 5);
    wiki.replyLimit = 10;
    expect(await fetchDocuments(ask, 'TEST1_3')).toEqual({ match, timeline });
    expect(wiki.asked.at(-1).parameters.titles).toBe('V5 data:TEST1_3/Timeline');
  });

  it('can be missing, lack a timeline, or hold something else', async () => {
    wiki.addGame('TEST1_4', { match });
    wiki.pages.set('V5 data:TEST1 5', '#REDIRECT').set('V5 data:TEST1 5/Timeline', '{}');
    const faults = await Promise.all(
      ['TEST1_404', 'TEST1_4', 'TEST1_5', 'A_1|Main Page'].map((id) => faultOf(fetchDocuments(ask, id))),
    );
    expect(faults.map(({ fault }) => fault)).toEqual(['not-uploaded', 'no-timeline', 'damaged', 'no-data']);
    expect(wiki.asked).toHaveLength(3);
  });
});
