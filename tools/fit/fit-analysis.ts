// `npm run fit -- <folder of matches>` refits the gold and win-chance weights on the games outside Worlds 2018.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { goldSourcesSince, teamTotal, GOLD_SOURCES } from '../../lib/analysis/gold';
import goldWeights from '../../lib/analysis/gold-weights.generated.json';
import { screenWinFeatures } from '../../lib/analysis/screen/win-chance';
import { stateOf, type GameState } from '../../lib/analysis/state';
import { winFeatures } from '../../lib/analysis/win-chance';
import { cutAt } from '../../lib/match/cut';
import { SIDES } from '../../lib/match/events';
import { isTrainingGame, readCorpus, type KnownGame } from './corpus';
import { mean, minutesOf, secondBefore, totalsOf } from './measures';
import { fit, logisticLoss, robustLoss, type Row, type Weights } from './regression';

const RIDGES = [300, 1000, 3000];
const FOLDS = 5;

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

type Features = (state: GameState) => Row['features'];

const WIN_MODELS: Record<string, Features> = {
  win: winFeatures,
  'screen/win': (state) => screenWinFeatures(totalsOf(state).gold, totalsOf(state)),
};

const winRows = ({ game, blueWon }: KnownGame, featuresOf: Features): Row[] =>
  minutesOf(game).map((clock) => ({
    features: featuresOf(stateOf(cutAt(game, clock))),
    target: Number(blueWon),
  }));

/** Brier score with whole games held out, since the minutes of one game are far from independent. */
function crossValidate(games: Row[][], ridge: number): number {
  const errors = Array.from({ length: FOLDS }, (_, fold) => {
    const weights = fit(games.filter((_, index) => index % FOLDS !== fold).flat(), logisticLoss, ridge);
    return games
      .filter((_, index) => index % FOLDS === fold)
      .flat()
      .map(({ features, target }) => {
        const logOdds = Object.keys(features).reduce(
          (sum, name) => sum + features[name]! * weights[name]!,
          0,
        );
        return logisticLoss(logOdds, target).pull ** 2;
      });
  });
  return mean(errors.flat());
}

const folder = process.argv[2];
if (!folder) throw new Error('Give the folder of matches.');
const training = (await readCorpus(folder)).filter(isTrainingGame);

// The win chance reads the gold estimate, so the new weights must be in force before it is fitted.
save('gold', Object.assign(goldWeights, fit(training.flatMap(goldRows), robustLoss, 0.01)));

for (const [name, featuresOf] of Object.entries(WIN_MODELS)) {
  const games = training.map((game) => winRows(game, featuresOf));
  const trials = RIDGES.map((ridge) => ({ ridge, brier: crossValidate(games, ridge) }));
  const best = trials.reduce((a, b) => (b.brier < a.brier ? b : a));
  save(name, fit(games.flat(), logisticLoss, best.ridge));
  console.log(`Fitted ${name} on ${training.length} games.`);
  console.table(trials);
}
