import fc from 'fast-check';
import { expect, it } from 'vitest';
import { gameIdIn } from '../../match/game-id';
import { TEAMS } from '../../match/names/teams';
import { isSameClub, pairKey, pairsAgree } from './team-names';
import { parseGameQuery, readTitle } from './title';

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
  ['[한화생명 vs 젠지] 결승전 5세트', 'HLE GEN', null, 5],
  ['젠지vs티원 2경기 1세트', 'GEN T1', null, 1],
  ['KRX vs T1 게임 2', 'DRX T1', null, 2],
  ['WE vs BLG Mapa 2', 'WE BLG', null, 2],
  ['LYON (2024 American Team) vs Gen.G 3試合目', 'LYON GEN', null, 3],
  ['【S13全球总决赛】京东对阵T1 第四局', 'JDG T1', 2023, 4],
  ['2025MSI T1vsGEN', 'T1 GEN', 2025, null],
  ['T1 (LCK) vs AL (LPL) | 2nd game', 'T1 AL', null, 2],
  ['2023 champions T1 vs GEN | LCK 2024 | Match 2', 'T1 GEN', 2024, null],
  ['G2 vs FNC | LEC Versus 2026 | G2 WIN?', 'G2 FNC', 2026, null],
  ['T1 vs GEN 3-2', 'T1 GEN', null, null],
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

it('gives one query for each series, however often it is named', () => {
  const teamsIn = (title) => readTitle(title).queries.map(({ teams }) => teams.join(' '));
  expect(teamsIn('HLE vs KT - NS vs BFX')).toEqual(['hle kt', 'ns bfx']);
  expect(teamsIn('HLE vs KT | Zeka vs Bdd | KT Rolster vs Hanwha Life')).toEqual(['hle kt']);
});

it.each([
  ['03.09 | 2024 LCK', ['03-09']],
  ['04/05/2025', ['04-05', '05-04']],
  ['1월 18일', ['01-18']],
  ['Game 2 May 3rd', ['05-03']],
  ['Patch 10.19', []],
  ['14.10', []],
])('reads the date in "%s"', (text, days) =>
  expect(parseGameQuery(`T1 vs GEN | ${text}`).days).toEqual(days),
);

it.each([
  ['', 'pro'],
  ['LCK 2026 Week 3 Day 2', 'pro'],
  ['Worlds 2025 Swiss Stage Day 1', 'pro'],
  ['DK vs KT', 'pro'],
  ['LYON vs LOUD game 3', 'pro'],
  ['The siege begins | G2 vs FNC | LEC', 'pro'],
  ['Los Heretics vs UCAM | Superliga 2025', 'pro'],
  ['Herpes vs Shingles: how to tell them apart', 'other'],
  ['FNC vs TH - VCT EMEA 2025 Stage 1 - Map 2', 'other'],
  ['T1 vs T2 MRI explained', 'other'],
  ['Giants vs Tigers Game 3', 'other'],
  ['TCL vs Samsung 2025', 'other'],
])('takes "%s" for %s', (title, subject) => expect(readTitle(title).subject).toBe(subject));

it('lets the search box ask for what a title may not', () => {
  const text = 'Nord vs Verdant';
  expect([readTitle(text).queries, parseGameQuery(text).teams]).toEqual([[], ['nord', 'verdant']]);
});

it('reads every spelling of every team, on either side', () => {
  for (const { spellings, tags, name } of TEAMS) {
    const other = isSameClub(name, 'T1') ? 'Fnatic' : 'T1';
    for (const spelling of [...spellings, ...tags]) {
      for (const title of [`Highlights ${spelling} vs ${other} Game 1`, `${other} vs. ${spelling} | Worlds`])
        expect(pairsAgree(parseGameQuery(title).teams, [name, other], isSameClub), title).toBe(true);
    }
  }
});

it('reads any text without failing, and nothing past its limit', () => {
  const piece = fc.constantFrom(
    'vs',
    'T1',
    'G2',
    '젠지',
    '第',
    '3',
    'game',
    'LCK',
    '(',
    ')',
    '|',
    '.',
    ' ',
    '2025',
    '*',
  );
  const text = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: piece, maxLength: 30 }));
  fc.assert(
    fc.property(text, (title) => {
      const { subject, queries } = readTitle(title);
      expect(subject === 'pro' || queries.length === 0).toBe(true);
      for (const { teams } of queries) expect(teams.every(Boolean) && !isSameClub(...teams)).toBe(true);
    }),
    { seed: 11, numRuns: 1000 },
  );
  expect(parseGameQuery(`${'word '.repeat(1e6)} T1 vs GEN`)).toBeNull();
});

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
