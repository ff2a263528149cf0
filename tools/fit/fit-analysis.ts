// `npm run fit -- <folder of matches>` refits the gold and win-chance weights on the games outside Worlds 2018.
// With `--win-only` it leaves the weights of gold and of the scoreboard as they are.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { goldSourcesSince, teamTotal, GOLD_SOURCES } from '../../lib/analysis/gold';
import goldWeights from '../../lib/analysis/gold-weights.generated.json';
import { screenWinFeatures } from '../../lib/analysis/screen/win-chance';
import type { GameState } from '../../lib/analysis/state';
import { winFeatures } from '../../lib/analysis/win-chance';
import { cutAt } from '../../lib/match/cut';
import { SIDES } from '../../lib/match/events';
import { isTrainingGame, readCorpus, type KnownGame } from './corpus';
import { secondBefore, statesOf, totalsOf } from './measures';
import { fit, robustLoss, type Row, type Weights } from './regression';
import { fitWinModel, RIDGES } from './win-model';

function save(name: string, weights: Weights): void {
  const path = join(import.meta.dirname, `../../lib/analysis/${name}-weights.generated.json`);
  writeFileSync(path, JSON.stringify(weights, null, 2) + '\n');
}

function goldRows({ game }: KnownGame): Row[] {
  return game.frames.slice(1).flatMap((frame) => {
    const soFar = cutAt(game, secondBefore(frame));
    const from = soFar.frames.at(-1)!;
    const sources = goldSourcesSince(from, soFar);
    const [blue, red] = SIDES.map((side) => ({
      features: sources[side],
      target: teamTotal(frame.gold, side) - teamTotal(from.gold, side),
    }));
    // The lead is what viewers are told, so it gets a row of its own.
    const edge = Object.fromEntries(
      GOLD_SOURCES.map((name) => [name, sources.blue[name] - sources.red[name]]),
    );
    return [blue!, red!, { features: edge, target: blue!.target - red!.target }];
  });
}

const SCREEN_RIDGES = [300, 1000, 3000];

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { 'win-only': { type: 'boolean' } },
});
if (!positionals[0]) throw new Error('Give the folder of matches.');
const training = (await readCorpus(positionals[0])).filter(isTrainingGame);

function refit(name: string, featuresOf: (state: GameState) => Row['features'], ridges: number[]): void {
  const games = training.map(({ game, blueWon }) =>
    statesOf(game).map((state) => ({ features: featuresOf(state), target: Number(blueWon) })),
  );
  const { weights, trials } = fitWinModel(games, ridges);
  save(name, weights);
  console.log(`Fitted ${name} on ${training.length} games.`);
  console.table(trials);
}

if (!values['win-only']) {
  // The win chances read the gold estimate, so the new weights must be in force before they are fitted.
  save('gold', Object.assign(goldWeights, fit(training.flatMap(goldRows), robustLoss, 0.01)));
  refit('screen/win', (state) => screenWinFeatures(totalsOf(state).gold, totalsOf(state)), SCREEN_RIDGES);
}
refit('win', winFeatures, RIDGES);
