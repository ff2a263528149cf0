import { expect, it } from 'vitest';
import { openBundle } from '../../../cli/bundle-on-disk';
import { offersFor } from './offers';
import { parseGameQuery } from './title';

const { catalogue } = openBundle();

async function offered(title, more = []) {
  const query = parseGameQuery(title);
  return offersFor([query], [...(await catalogue.meetingsOf(query.teams)), ...more]);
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
