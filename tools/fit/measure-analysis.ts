// `npm run measure -- <folder of matches>` prints the figures in docs/analysis.md and docs/commentary.md.
import { isTestGame, readCorpus } from './corpus';
import { brierScore, forecastsOf, goldLeadError, inventoryAccuracy, mean } from './measures';
import { subjectCoverage, sweep } from './sweep';

const folder = process.argv[2];
if (!folder) throw new Error('Give the folder of matches.');
const corpus = await readCorpus(folder);
const test = corpus.filter(isTestGame);
const forecasts = forecastsOf(test);

console.log(`Worlds 2018, ${test.length} games`);
console.log('Final items', inventoryAccuracy(test));
console.log('Mean error of the gold lead', goldLeadError(test));
console.log(`Brier score over ${forecasts.length} minutes`, brierScore(forecasts));
console.table(
  Array.from({ length: 10 }, (_, tenth) => {
    const group = forecasts.filter(({ chance }) => Math.min(9, Math.floor(chance * 10)) === tenth);
    const percent = (values: number[]): string => `${(100 * mean(values)).toFixed(0)}%`;
    return {
      minutes: group.length,
      forecast: percent(group.map(({ chance }) => chance)),
      blueWon: percent(group.map(({ blueWon }) => Number(blueWon))),
    };
  }),
);
console.log('The play holds the latest big event', subjectCoverage(test.map(({ game }) => game)));

const games = corpus.map(({ game }) => game);
const { moments, faults } = sweep(games, 30);
console.log(
  `Sweep of ${games.length} games: ${moments} moments, ${faults.length} faults\n${faults.join('\n')}`,
);
