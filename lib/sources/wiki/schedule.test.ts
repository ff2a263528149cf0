import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { POSTGAME_VIDEO, schedulePage } from '../../../tests/stand-ins/schedule-page';
import { eventName } from './event-name';
import { scheduleOf } from './schedule';
import { readSchedulePage } from './schedule-page';

const link = (time: number, videoId = 'aaaaaaaaaaa') => `https://youtu.be/${videoId}?t=${time}`;
const series = (games, more = {}) => ({ teams: ['dplus', 'KRX'], date: '2026-04-01', games, ...more });

async function gamesOf(all, page = 'LCK/2026 Season/Rounds 1-2') {
  const { rows } = await readSchedulePage(schedulePage(all));
  return scheduleOf(rows.map((row) => ({ ...row, page })));
}

it.each([
  ['LCK/2026 Season/Rounds 1-2', 'LCK 2026 · Rounds 1-2'],
  ['LEC/2024 Season/Spring Season', 'LEC 2024 · Spring'],
  ['LEC/2024 Season/Season Finals', 'LEC 2024 · Season Finals'],
  ['LCK/2025 Season/Season Playoffs', 'LCK 2025 · Playoffs'],
  ['2025 Season World Championship/Main Event', 'Worlds 2025'],
  ['2025 Season World Championship/Play-In', 'Worlds 2025 · Play-In'],
  ['2025 Mid-Season Invitational', 'MSI 2025'],
  ['Ultraliga/Season 8', 'Ultraliga · Season 8'],
])('calls %s "%s"', (page, name) => expect(eventName(page)).toBe(name));

describe('a page', () => {
  it('gives played games with full names, and nothing of their results', async () => {
    const played = { riot_platform_game_id: 'TEST1_100001', vodpb: link(100), vodstart: link(500) };
    const games = await gamesOf([series([]), series([played, {}])]);
    const listing = {
      gameId: 'TEST1_100001',
      teams: ['Dplus Kia', 'Kiwoom DRX'],
      event: 'LCK 2026 · Rounds 1-2',
      stage: 'Week 1',
      date: '2026-04-01',
      series: 'Week 1_2',
      number: 1,
    };
    expect(games).toEqual([
      { listing, videos: new Map([['aaaaaaaaaaa', { ...listing, draft: 100, start: 500 }]]) },
      { listing: { ...listing, gameId: null, number: 2 }, videos: new Map() },
    ]);
    expect(JSON.stringify(await readSchedulePage(schedulePage([series([played])])))).not.toMatch(
      new RegExp(`${POSTGAME_VIDEO}|winner|score`),
    );
  });

  it("reads an older page's match-history link, and a series' highlights", async () => {
    const mh =
      'https://matchhistory.euw.leagueoflegends.com/en/#match-details/ESPORTSTMNT02/1200345?gameHash=0a1b&tab=overview';
    const [game] = await gamesOf([series([{ mh }], { vodhl: link(0, 'highlights_') })]);
    expect([game.listing.gameId, [...game.videos.keys()]]).toEqual([
      'ESPORTSTMNT02_1200345',
      ['highlights_'],
    ]);
  });

  it("does not take a code for another league's team", async () => {
    const teamsAt = async (page) =>
      (await gamesOf([series([{}], { teams: ['FOX', 'AL'] })], page))[0].listing.teams;
    expect(await teamsAt('2026 Mid-Season Invitational')).toEqual(["Anyone's Legend", 'BNK FEARX']);
    expect(await teamsAt('NLC/2026 Season/Spring')).toEqual(['AL', 'FOX']);
  });

  it('keeps the numbers of games when one is missing, and passes over what is commented out', async () => {
    const game = '{{MatchSchedule/Game|blue=A|red=B}}';
    const { rows } = await readSchedulePage(
      `<!-- {{MatchSchedule|game1=${game}}} -->{{MatchSchedule\n|game3=${game}|game2=${game}}}`,
    );
    expect(rows.map(({ match, number }) => [match, number])).toEqual([
      [1, 2],
      [1, 3],
    ]);
  });

  it('loses only the series whose template is never closed', async () => {
    const page = schedulePage([series([{}]), series([{}])]).replace('|game1={{', '|x={{y|z={{w|game1={{');
    expect(await readSchedulePage(page)).toMatchObject({ rows: [{ match: 2 }], isWhole: false });
  });

  it.each([
    `${schedulePage([series([{}])])}${' '.repeat(1e6)}`,
    '{{MatchSchedule|}}'.repeat(1001),
    `{{MatchSchedule|x=${'[['.repeat(5000)}}}`,
    `{{MatchSchedule|x=${'a. '.repeat(1e5)}}}`,
  ])('is refused past a limit: %#', async (text) =>
    expect(await readSchedulePage(text)).toEqual({ rows: [], isWhole: false }),
  );

  it('never makes the reader fail, wherever it is cut or spoilt', async () => {
    const page = schedulePage([series([{ vodstart: link(5) }, {}]), series([{}])]);
    const junk = fc.string({
      unit: fc.constantFrom('{{', '}}', '|', '=', '[[', '<!--', '<ref>', '\n', '$&', 'constructor'),
    });
    await fc.assert(
      fc.asyncProperty(fc.nat(page.length), fc.nat(200), junk, async (at, length, text) => {
        const { rows } = await readSchedulePage(page.slice(0, at) + text + page.slice(at + length));
        expect(scheduleOf(rows.map((row) => ({ ...row, page: 'Cup' }))).length).toBeLessThanOrEqual(3);
      }),
      { seed: 11, numRuns: 500 },
    );
  });
});

describe('faulty links', () => {
  const timesOf = async (...all) =>
    (
      await gamesOf(
        all.map((games) =>
          series(games.map(([draft, start]) => ({ vodpb: link(draft), vodstart: link(start) }))),
        ),
      )
    )
      .map(({ videos }) => videos.get('aaaaaaaaaaa'))
      .map(({ draft, start }) => [draft, start]);

  it.each([
    ['a start just before its draft', [[900, 400]], [[400, 900]]],
    ['a start long before its draft', [[9000, 400]], [[null, null]]],
    ['a start at its draft', [[62, 62]], [[62, null]]],
    ['a start long after its draft', [[25, 1650]], [[25, null]]],
    [
      'games out of order',
      [
        [4800, 5200],
        [1800, 2200],
      ],
      [
        [1800, 2200],
        [4800, 5200],
      ],
    ],
    [
      'a copied link',
      [
        [100, 500],
        [100, 500],
        [6000, 6400],
      ],
      [
        [null, null],
        [null, null],
        [6000, 6400],
      ],
    ],
  ])('mends or drops %s', async (_, typed, mended) => expect(await timesOf(typed)).toEqual(mended));

  it('leaves two series in the order of their links', async () => {
    expect(await timesOf([[9000, 9400]], [[100, 500]])).toEqual([
      [9000, 9400],
      [100, 500],
    ]);
  });

  it("keeps a draft in a video of its own, but not in another game's", async () => {
    const games = await gamesOf([
      series([
        { vodpb: link(0, 'draft-only_'), vodstart: link(400, 'first-game_') },
        { vodpb: link(0, 'first-game_'), vodstart: link(400, 'second-game') },
      ]),
    ]);
    expect(games.map(({ videos }) => [...videos.keys()])).toEqual([
      ['first-game_', 'draft-only_'],
      ['second-game'],
    ]);
  });
});
