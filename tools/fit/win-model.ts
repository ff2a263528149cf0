import { brierScore, type Forecast } from './measures';
import { fit, logisticLoss, type Row, type Weights } from './regression';

export const RIDGES = [30, 300, 1000, 3000];
const FOLDS = 5;

export interface WinModel {
  /** Fitted on every game, with the best ridge. */
  weights: Weights;
  /** Each game's forecasts with that ridge, by weights that were fitted without it. */
  heldOut: Forecast[][];
  trials: { ridge: number; brier: number }[];
}

export const forecastsBy = (weights: Weights, rows: Row[]): Forecast[] =>
  rows.map(({ features, target }) => {
    const logOdds = Object.entries(features).reduce((sum, [name, value]) => sum + value * weights[name]!, 0);
    return { chance: 1 / (1 + Math.exp(-logOdds)), blueWon: target === 1 };
  });

/** Whole games are held out, since the minutes of one game are far from independent. */
function crossValidate(games: Row[][], ridge: number): Forecast[][] {
  const folds = Array.from({ length: FOLDS }, (_, fold) =>
    fit(games.filter((_, index) => index % FOLDS !== fold).flat(), logisticLoss, ridge),
  );
  return games.map((rows, index) => forecastsBy(folds[index % FOLDS]!, rows));
}

/** A logistic fit to the rows of each game, with the ridge that does best on games held out. */
export function fitWinModel(games: Row[][], ridges: number[]): WinModel {
  const trials = ridges.map((ridge) => {
    const heldOut = crossValidate(games, ridge);
    return { ridge, heldOut, brier: brierScore(heldOut.flat()) };
  });
  const best = trials.reduce((a, b) => (b.brier < a.brier ? b : a));
  return {
    weights: fit(games.flat(), logisticLoss, best.ridge),
    heldOut: best.heldOut,
    trials: trials.map(({ ridge, brier }) => ({ ridge, brier })),
  };
}
