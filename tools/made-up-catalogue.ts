import type { CatalogueTables } from '../lib/sources/bundle/catalogue';
import type { Showing } from '../lib/sources/listing';
import { pairKey } from '../lib/sources/titles/team-names';

export const madeUpVideoId = (index: number): string => `v${index.toString(36).padStart(10, '0')}`;

/** Each pair of teams plays ten games. */
export const madeUpTeams = (index: number): [string, string] => [
  `Home ${Math.floor(index / 10)}`,
  'Visitors',
];

/** A catalogue of any size, for tests and benchmarks. */
export function madeUpCatalogue(size: number): CatalogueTables {
  const tables: CatalogueTables = { videos: new Map(), meetings: new Map() };
  for (let index = 0; index < size; index++) {
    const game: Showing = {
      gameId: `TEST1_${index}`,
      teams: madeUpTeams(index),
      event: 'Made-up League 2026',
      stage: 'Week 1',
      date: '2026-01-01',
      series: `Week 1_${index}`,
      number: 1,
      draft: 60,
      start: 500,
    };
    const pair = pairKey(game.teams);
    tables.videos.set(madeUpVideoId(index), [game]);
    tables.meetings.set(pair, [...(tables.meetings.get(pair) ?? []), game]);
  }
  return tables;
}
