import { Matrix, solve } from 'ml-matrix';

export interface Row {
  features: Record<string, number>;
  target: number;
}

export type Weights = Record<string, number>;

/** The pull and curvature that one row puts on a prediction, for one Newton step. */
type Loss = (prediction: number, target: number) => { pull: number; curvature: number };

/** Squared error near zero and absolute beyond 100, so that freak minutes do not steer the fit. */
export const robustLoss: Loss = (prediction, target) => {
  const curvature = Math.min(1, 100 / Math.abs(target - prediction));
  return { pull: curvature * (target - prediction), curvature };
};

export const logisticLoss: Loss = (prediction, target) => {
  const chance = 1 / (1 + Math.exp(-prediction));
  return { pull: target - chance, curvature: chance * (1 - chance) };
};

/** Ridge regression by iteratively reweighted least squares. */
export function fit(rows: Row[], loss: Loss, ridge: number): Weights {
  const names = Object.keys(rows[0]!.features);
  const inputs = new Matrix(rows.map((row) => names.map((name) => row.features[name]!)));
  // Scaled to each feature, so that a rare one such as the Elder is not shrunk to nothing.
  const penalty = Matrix.diag(
    Matrix.pow(inputs, 2)
      .mean('column')
      .map((size) => ridge * size),
  );
  let weights = Matrix.zeros(names.length, 1);
  for (let step = 0; step < 15; step++) {
    const losses = inputs
      .mmul(weights)
      .getColumn(0)
      .map((prediction, i) => loss(prediction, rows[i]!.target));
    const pulls = Matrix.columnVector(losses.map((entry) => entry.pull));
    const gradient = inputs.transpose().mmul(pulls).sub(penalty.mmul(weights));
    const weighted = inputs.clone().mulColumnVector(losses.map((entry) => entry.curvature));
    const hessian = inputs.transpose().mmul(weighted).add(penalty);
    const change = solve(hessian, gradient);
    weights = weights.add(change);
    // Far below the four decimals that are kept.
    if (change.norm() < 1e-6) break;
  }
  return Object.fromEntries(names.map((name, i) => [name, Number(weights.get(i, 0).toFixed(4))]));
}
