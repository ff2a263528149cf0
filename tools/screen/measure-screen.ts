// `npm run measure:screen -- <folder of matches>` prints the figures in docs/figures.md.
import { parseArgs } from 'node:util';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { openBundle } from '../../cli/bundle-on-disk';
import { shuffled } from '../../cli/dataset/seeded';
import { conflictsOf, earliestClockOf, isSurelyOf } from '../../lib/analysis/screen/compare';
import { COUNTS } from '../../lib/analysis/screen/counts';
import { screenWinChance } from '../../lib/analysis/screen/win-chance';
import type { Game } from '../../lib/match/game';
import { seriesOf } from '../../lib/sources/titles/offers';
import { isTestGame, readCorpus } from '../fit/corpus';
import { brierScore, forecastsOf, totalsOf } from '../fit/measures';
import { boardAt, faultyReader, glimpsesOf, type Faults } from './made-up-readings';
import { tallyTold } from './told-changes';

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: {
    unread: { type: 'string', default: '0.1' },
    wrong: { type: 'string', default: '0.01' },
    lasts: { type: 'string', default: '3' },
    seed: { type: 'string', default: '14' },
    games: { type: 'string', default: '100' },
  },
});
if (!positionals[0]) throw new Error('Give the folder of matches.');
const faults: Faults = { unread: +values.unread, wrong: +values.wrong, lasts: +values.lasts, replayed: 0.5 };
const generator = xoroshiro128plus(+values.seed);
const random = (): number => uniformFloat64(generator);
const corpus = await readCorpus(positionals[0]);
const whole = corpus
  .map(({ game }) => game)
  .filter((game) => game.gaps.length === 0 && game.truncatedAt === null);
const share = (part: number, all: number): string =>
  `${part} of ${all} (${((100 * part) / all).toFixed(2)}%)`;

function measureTelling(): void {
  const games = shuffled(whole, values.seed, ({ id }) => id).slice(0, +values.games);
  const tallies = games.map((game) => tallyTold(game, glimpsesOf(game, faults, random)));
  for (const count of COUNTS) {
    const [real, told, right] = (['real', 'told', 'right'] as const).map((part) =>
      tallies.reduce((sum, tally) => sum + tally[count][part], 0),
    ) as [number, number, number];
    const f1 = ((200 * right) / (real + told)).toFixed(2);
    console.log(`${count}: precision ${share(right, told)}, recall ${share(right, real)}, F1 ${f1}%`);
  }
}

/** A second before each snapshot, the true gold is known and the estimate is at its worst. */
const clocksOf = ({ frames }: Game): number[] =>
  frames.slice(3, -1).map(({ timestamp }) => Math.floor(timestamp / 1000) - 1);

async function measureSeries(): Promise<void> {
  const { videos } = await openBundle().catalogue.whole();
  const byId = new Map(whole.map((game) => [game.id, game]));
  const series = seriesOf([...videos.values()].flat())
    .map(({ games }) => games.flatMap(({ gameId }) => byId.get(gameId!) ?? []))
    .filter((games) => games.length > 1);
  const read = faultyReader({ ...faults, lasts: 1 }, random);
  const rows: Record<string, Record<string, number>> = {};
  const lags: number[] = [];
  for (const games of series)
    for (const game of games)
      for (const clock of clocksOf(game)) {
        // Tags are left out, since they would give away half of the pairs.
        const board = read(boardAt({ ...game, tags: { blue: '', red: '' } }, clock));
        const glimpse = { time: clock, clock, board };
        const others = games.filter((other) => other !== game);
        const picked = games.find((candidate) => isSurelyOf(glimpse, candidate));
        const earliest = earliestClockOf(board, game);
        if (earliest !== null) lags.push(clock - earliest);
        const row = (rows[clock < 600 ? 'before 10:00' : clock < 1200 ? 'to 20:00' : 'later'] ??= {});
        const outcomes = {
          frames: true,
          picked: picked === game,
          wrongly: !!picked && picked !== game,
          'wrongly, with the game missing': others.some((other) => isSurelyOf(glimpse, other)),
          'right record refuted at once': conflictsOf(glimpse, game) >= 3,
          'wrong record doubted': conflictsOf(glimpse, others[0]!) >= 2,
        };
        for (const [name, isSo] of Object.entries(outcomes)) row[name] = (row[name] ?? 0) + Number(isSo);
      }
  console.log(`${series.length} series, ${series.flat().length} games`);
  console.table(rows);
  const median = lags.toSorted((a, b) => a - b)[lags.length >> 1];
  console.log(
    `Hidden clock: median ${median} s early, late in ${share(lags.filter((lag) => lag < 0).length, lags.length)}`,
  );
}

measureTelling();
await measureSeries();
const test = corpus.filter(isTestGame);
const forecasts = forecastsOf(test, (state) => screenWinChance(totalsOf(state))!);
console.log(`Brier score on ${test.length} games of Worlds 2018: ${brierScore(forecasts).toFixed(3)}`);
