import { expect, it } from 'vitest';
import { openBundle } from '../../../cli/bundle-on-disk';
import { offersFor } from './offers';
import { readTitle } from './title';

const { catalogue } = openBundle();

async function offered(title, more = []) {
  const { queries } = readTitle(title);
  const meetings = await Promise.all(queries.map(({ teams }) => catalogue.meetingsOf(teams)));
  return offersFor(queries, [...meetings.flat(), ...more]);
}
const stages = (all) => all.map(({ stage }) => stage);

it('offers the series that a title names', async () => {
  const { likely } = await offered('IG vs FNC Highlights Game 3 | Worlds 2018 Final');
  expect(likely).toMatchObject([
    { date: '2018-11-03', games: [{ gameId: 'TRLH4_1002520047' }, { number: 2 }, { number: 3 }] },
  ]);
});

it('does not volunteer that the teams meet again in a tiebreaker or a knockout', async () => {
  const { likely, others } = await offered('Fnatic vs Invictus Gaming, Worlds 2018');
  expect(stages(likely)).toEqual(['Group D', 'Group D']);
  expect(stages(others)).toEqual(expect.arrayContaining(['Knockout', 'Tiebreaker']));
});

it('offers the same whatever game is asked for, so a series keeps its length to itself', async () => {
  expect(await offered('FNC vs IG game 5 Worlds 2018 final')).toEqual(
    await offered('FNC vs IG game 1 Worlds 2018 final'),
  );
});

it('takes no series of another year or event for a likely one', async () => {
  expect((await offered('FNC vs IG Worlds 2024')).likely).toEqual([]);
  expect((await offered('FNC vs IG MSI 2018')).likely).toEqual([]);
});

it('lists once a series that the wiki has too, with the games that only the wiki has', async () => {
  const wikis = {
    teams: ['Fnatic', 'Invictus Gaming'],
    event: '2018 Season World Championship',
    stage: 'Finals',
    date: '2018-11-03',
    series: 'Finals_1',
  };
  const { likely, others } = await offered('FNC vs IG 2018 final', [
    { ...wikis, gameId: 'TEST1_4', number: 4 },
    { ...wikis, gameId: 'TRLH4_1002520047', number: 1 },
  ]);
  expect(
    [...likely, ...others]
      .filter(({ date }) => date === '2018-11-03')
      .map(({ games }) => games.map(({ number }) => number)),
  ).toEqual([[1, 2, 3, 4]]);
});

it.each([
  'SKT vs GRF Highlights Game 2 | LCK Summer 2019 Final',
  'SKT vs GRF | LCK Spring 2019 Final',
  'T1 vs GEN | LCK Spring 2024 Week 3',
  'T1 vs GEN | 2025 LCK CL',
  'T1 vs GEN | 03.01 | 2024 LCK',
  'T1 vs BLG | Worlds 2024 Quarterfinals',
])('neither offers nor settles on a series that "%s" contradicts', async (title) => {
  const { likely, others, isSettled } = await offered(title);
  expect([likely, isSettled, others.length > 0]).toEqual([[], false, true]);
});

it('is settled only by a year, and by a week only if the listing has one', async () => {
  const titles = [
    'T1 vs GEN LCK Spring 2024 Week 1',
    'T1 vs GEN LCK Spring Week 1',
    'SKT vs GRF LCK Spring 2019 Week 7',
  ];
  const offers = await Promise.all(titles.map((title) => offered(title)));
  expect(offers.map(({ likely, isSettled }) => [likely.length > 0, isSettled])).toEqual([
    [true, true],
    [true, false],
    [true, false],
  ]);
});

it('offers no knockout for a title that a regular series fits', async () => {
  for (const title of ['T1 vs GEN 2024', 'T1 vs GEN LCK Summer 2023', 'T1 vs BLG Worlds 2023'])
    expect(stages((await offered(title)).likely).join()).toMatch(/^(?:(?:Week|Round) \d+,?)+$/);
  expect((await offered('T1 vs GEN 2024')).likely.map(({ event }) => event).join()).not.toMatch(
    /Playoffs|Worlds/,
  );
});

it('tells the two meetings of a double bracket apart', async () => {
  const stageOf = async (rest) =>
    stages((await offered(`T1 vs HLE LCK Spring 2024 Playoffs ${rest}`)).likely);
  expect([await stageOf(''), await stageOf('Lower Bracket Final')]).toEqual([['Round 2'], ['Round 3']]);
});

it("offers both of a title's series, from the day that they share", async () => {
  const { likely } = await offered('DRX vs HLE - BRO vs KT | 2025 LCK');
  expect(likely.map(({ date }) => date)).toEqual(['2025-04-17', '2025-04-17']);
});

it('tells the owners of one tag apart, and the names of one club', async () => {
  const first = async (title) => (await offered(title)).likely[0];
  expect((await first('FOX vs T1 LCK 2024')).teams[0]).toMatch(/FearX/i);
  expect((await first('FOX vs C9 LCS 2018')).event).toBe('NA LCS 2018');
  expect((await first('KDF vs DRX')).teams).toContain('Kwangdong Freecs');
});
