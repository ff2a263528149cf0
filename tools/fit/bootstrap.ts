import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

const DRAWS = 2000;

export interface Estimate {
  value: number;
  low: number;
  high: number;
}

/** A statistic with its 95% interval, from drawing whole games again with replacement. */
export function bootstrap<Game>(games: Game[], statistic: (games: Game[]) => number): Estimate {
  const generator = xoroshiro128plus(1);
  const draws = Array.from({ length: DRAWS }, () =>
    statistic(games.map(() => games[uniformInt(generator, 0, games.length - 1)]!)),
  )
    // A draw from a few games can leave a group empty.
    .filter(Number.isFinite)
    .sort((a, b) => a - b);
  const quantile = (share: number): number => draws[Math.round(share * (draws.length - 1))] ?? NaN;
  return { value: statistic(games), low: quantile(0.025), high: quantile(0.975) };
}

export const formatEstimate = ({ value, low, high }: Estimate, digits: number): string =>
  `${value.toFixed(digits)} (${low.toFixed(digits)} to ${high.toFixed(digits)})`;
