import fc from 'fast-check';
import { expect, it } from 'vitest';
import { gameIdIn } from '../../match/game-id';
import { pairKey } from './team-names';
import { parseGameQuery } from './title';

it.each([
  ['FNC vs. IG | Finals Game 1 | World Championship | Fnatic vs. Invictus Gaming (2018)', 'FNC IG', 2018, 1],
  ['IG vs FNC Highlights Game 3 Worlds 2018 Final Invictus Gaming vs Fnatic by Onivia', 'FNC IG', 2018, 3],
  [
    'G2 vs FPX Highlights ALL GAMES | Worlds 2019 Grand-final | G2 Esports vs FunPlus Phoenix',
    'G2 FPX',
    2019,
    null,
  ],
  ['G2 vs FNC G2 - LEC 2024 Summer', 'G2 FNC', 2024, 2],
  ['FNC vs G2 | G2 Esports take on Fnatic', 'G2 FNC', null, null],
  ['T1 vs Gen.G G4 | LCK 2026 Rounds 1-2', 'T1 GEN', 2026, 4],
  ['[LCK] HLE vs DK 2세트 하이라이트 | 2025 LCK', 'HLE DK', 2025, 2],
  ['【MSI2025】BLG vs T1 第3局', 'BLG T1', 2025, 3],
  ['FAKER VS CHOVY! T1 vs GEN - Worlds 24 Semifinals co-stream', 'T1 GEN', 2024, null],
  ['Faker vs Chovy: can T1 stop Gen.G?', 'T1 GEN', null, null],
  ['SK Telecom T1 vs ROX Tigers, Game Five - S6 Worlds', 'SKT ROX', 2016, 5],
  [
    '100 vs TL - Week 3 Day 1 | NA LCS Spring Split | 100 Thieves vs. Team Liquid (2018)',
    '100 TL',
    2018,
    null,
  ],
  ['Karmine Corp x Cloud9 - Jogo 2', 'KC C9', null, 2],
  ['  fnatic   ig 2018 GAME 2 ', 'FNC IG', 2018, 2],
  ['ＦＮＣ ｖｓ ＩＧ', 'FNC IG', null, null],
])('reads "%s"', (title, teams, year, number) => {
  const query = parseGameQuery(title);
  expect([pairKey(query.teams), query.year, query.number]).toEqual([pairKey(teams.split(' ')), year, number]);
});

it('keeps the names of teams it does not know, and of second teams', () => {
  expect(parseGameQuery('Highlights Los Ratones vs Nord Esports Game 1 | NLC').teams).toEqual([
    'los ratones',
    'nord esports',
  ]);
  expect(parseGameQuery('T1 Academy vs KT Challengers').teams).toEqual(['t1 academy', 'kt challengers']);
});

it.each(['', 'My cat plays the piano', 'Fnatic 2018', 'vs', 'IG vs', '4 x 4 off-road'])(
  'finds no game in "%s"',
  (text) => expect(parseGameQuery(text)).toBeNull(),
);

it('reads the same game whatever the case, spacing and surrounding noise', () => {
  const noise = fc.constantFrom('', 'HIGHLIGHTS', '🔥🔥', '(re-upload)', 'Full VOD', '#shorts', '"; DROP');
  const gap = fc.constantFrom(' | ', ' - ', '   ', ', ', '\t');
  const versus = fc.constantFrom(' vs ', ' VS. ', ' v ', ' versus ', '-vs-');
  fc.assert(
    fc.property(
      noise,
      gap,
      versus,
      fc.constantFrom('Fnatic', 'fnc'),
      fc.constantFrom('IG', 'INVICTUS gaming'),
      (extra, between, vs, a, b) => {
        const query = parseGameQuery([extra, a + vs + b, 'game 2', 'Worlds 2018', extra].join(between));
        expect([pairKey(query.teams), query.year, query.number]).toEqual([pairKey(['FNC', 'IG']), 2018, 2]);
      },
    ),
    { seed: 6 },
  );
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), (text) =>
      parseGameQuery(`a vs b ${text}`).teams.every(Boolean),
    ),
    { seed: 6 },
  );
});

it.each([
  [' loltmnt03_260300\n', 'LOLTMNT03_260300'],
  ['V5 data:LOLTMNT05 220135/Timeline', 'LOLTMNT05_220135'],
  ['https://lol.fandom.com/wiki/V4_data:TRLH4_1002520047', 'TRLH4_1002520047'],
  [
    'https://matchhistory.na.leagueoflegends.com/en/#match-details/TRLH4/1002520047?gameHash=ab',
    'TRLH4_1002520047',
  ],
  ['G2 vs FNC 2019', null],
  ['1002520047', null],
])('finds the game id in %j', (text, id) => expect(gameIdIn(text)).toBe(id));
