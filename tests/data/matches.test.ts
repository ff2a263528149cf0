import { gzipSync } from 'node:zlib';
import { beforeAll, expect, it } from 'vitest';
import { stateOf } from '../../lib/analysis/state';
import { spawnsOf } from '../../lib/analysis/spawns';
import { packGame, recordOf } from '../../lib/match/game-file';
import { cutAt } from '../../lib/match/cut';
import { isMonster } from '../../lib/match/events';
import { isTestGame, readCorpus } from '../../tools/fit/corpus';
import { brierScore, forecastsOf, goldLeadError, inventoryAccuracy } from '../../tools/fit/measures';
import { subjectCoverage, sweep } from '../../tools/fit/sweep';
import { featuredGames } from '../games';
import { dataPath, describeWithData, oneIn } from '../shared-data';

describeWithData('every reference game', () => {
  let corpus, games, worlds;
  beforeAll(async () => {
    corpus = await readCorpus(dataPath('matches'));
    games = corpus.map(({ game }) => game);
    worlds = corpus.filter(isTestGame);
  });

  it('ends as its match details say, but for the two known exceptions', () => {
    const differing = corpus.filter(({ game, details }) => {
      const state = stateOf(cutAt(game, game.endsAt / 1000));
      const ours = [
        state.players.map(({ kills, deaths, assists }) => [kills, deaths, assists]),
        [state.blue, state.red].map(({ towers, inhibitors, dragons, barons }) => [
          towers,
          inhibitors,
          dragons,
          barons,
        ]),
      ];
      const riots = [
        details.participants
          .map((player) => player.stats ?? player)
          .map(({ kills, deaths, assists }) => [kills, deaths, assists]),
        details.teams.map((team) =>
          ['tower', 'inhibitor', 'dragon', 'baron'].map(
            (name) => team.objectives?.[name].kills ?? team[`${name}Kills`],
          ),
        ),
      ];
      return JSON.stringify(ours) !== JSON.stringify(riots);
    });
    expect(corpus).toHaveLength(1028);
    expect(differing.map(({ game }) => game.id).sort()).toEqual([
      'ESPORTSTMNT02_991810',
      'ESPORTSTMNT04_890949',
    ]);
    expect(games.filter((game) => game.truncatedAt !== null).map(({ id }) => id)).toEqual([
      'ESPORTSTMNT04_890949',
    ]);
  });

  it('is free of gaps and warnings, but for the one whose dragons do not add up', () => {
    expect(games.filter((game) => game.gaps.length > 0 || game.warnings).map(({ id }) => id)).toEqual([
      'ESPORTSTMNT02_991810',
    ]);
  });

  it('is what its featured record says', () => {
    for (const record of featuredGames)
      expect(record).toEqual(recordOf(games.find(({ id }) => id === record.id)));
  });

  it('packs to under 25 KB', () => {
    const sizes = games.map(
      (game) => gzipSync(JSON.stringify(packGame(game)), { level: 9, memLevel: 4 }).length,
    );
    expect(Math.max(...sizes)).toBeLessThan(25_000);
  });

  it('has no monster taken before our timers say it spawned', () => {
    const early = games.flatMap((game) =>
      game.events.filter(isMonster).flatMap((kill) => {
        const before = cutAt(game, kill.timestamp / 1000 - 1);
        const spawn = spawnsOf(before, stateOf(before)).find(({ monster }) => monster === kill.monster);
        return spawn && spawn.at > kill.timestamp ? game.id : [];
      }),
    );
    expect([...new Set(early)]).toEqual(['ESPORTSTMNT02_991810']);
  });

  it('meets the targets for items, gold, win chance and subject at Worlds 2018', () => {
    expect(inventoryAccuracy(worlds).found).toBeGreaterThan(0.97);
    expect(inventoryAccuracy(worlds).right).toBeGreaterThan(0.97);
    expect(goldLeadError(worlds).estimated).toBeLessThanOrEqual(260);
    expect(brierScore(forecastsOf(worlds))).toBeLessThanOrEqual(0.168);
    expect(subjectCoverage(oneIn(5, worlds).map(({ game }) => game)).share).toBeGreaterThanOrEqual(0.95);
  });

  // `npm run measure` sweeps them all, which takes too long here.
  it('is narrated cleanly at every half minute, in one game of twenty-five', () => {
    const swept = games.filter((_, index) => index % 25 === 0);
    expect(sweep(oneIn(5, swept), 30).faults).toEqual([]);
  });
});
