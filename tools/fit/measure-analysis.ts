// `npm run measure -- <folder of matches>` prints the figures in docs/figures.md.
import { gzipSync } from 'node:zlib';
import { packGame } from '../../lib/match/game-file';
import { isTestGame, readCorpus } from './corpus';
import { goldLeadError, inventoryAccuracy, mean } from './measures';
import { subjectCoverage, sweep } from './sweep';

const folder = process.argv[2];
if (!folder) throw new Error('Give the folder of matches.');
const corpus = await readCorpus(folder);
const test = corpus.filter(isTestGame);

console.log(`Worlds 2018, ${test.length} games`);
console.log('Final items', inventoryAccuracy(test));
console.log('Mean error of the gold lead', goldLeadError(test));
console.log('The play holds the latest big event', subjectCoverage(test.map(({ game }) => game)));

const games = corpus.map(({ game }) => game);
const sizes = games.map((game) => gzipSync(JSON.stringify(packGame(game))).length);
console.log(`Game files, gzipped: mean ${Math.round(mean(sizes))} bytes, largest ${Math.max(...sizes)}`);
const { moments, faults } = sweep(games, 30);
console.log(
  `Sweep of ${games.length} games: ${moments} moments, ${faults.length} faults\n${faults.join('\n')}`,
);
