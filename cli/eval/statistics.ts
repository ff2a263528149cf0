import jStat from 'jstat';

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
export const mean = (values: number[]): number => sum(values) / values.length;

export interface Rate {
  count: number;
  rate: number;
  low: number;
  high: number;
}

/**
 * The mean of one score a moment, each from 0 to 1, with its exact 95% interval (Clopper and Pearson).
 * Where ties leave a fraction of a win, it is rounded outwards.
 */
export function rateOf(scores: number[]): Rate {
  const count = scores.length;
  const wins = Number(sum(scores).toFixed(6));
  const [fewest, most] = [Math.floor(wins), Math.ceil(wins)];
  const low = fewest === 0 ? 0 : jStat.beta.inv(0.025, fewest, count - fewest + 1);
  const high = most === count ? 1 : jStat.beta.inv(0.975, most + 1, count - most);
  return { count, rate: wins / count, low, high };
}

/** McNemar's exact test, two-sided. Each pair says whether the one and the other had the property. */
export function mcnemar(pairs: [boolean, boolean][]): number {
  const onlyOne = pairs.filter(([one, other]) => one && !other).length;
  const onlyOther = pairs.filter(([one, other]) => other && !one).length;
  if (onlyOne === onlyOther) return 1;
  // The binomial's lower tail, as an incomplete beta function.
  return Math.min(1, 2 * jStat.ibeta(0.5, Math.max(onlyOne, onlyOther), Math.min(onlyOne, onlyOther) + 1));
}

/** Up to here the signed-rank test is exact, and beyond it the normal curve is close enough. */
const MOST_EXACT = 50;

/** The chance that a random half of the ranks adds up to `limit` or less. Tied ranks may end in a half. */
function exactTail(ranks: number[], limit: number): number {
  let chances: number[] = Array.from({ length: 2 * limit + 1 }, (_, total) => Number(total === 0));
  for (const rank of ranks)
    chances = chances.map((chance, total, before) => (chance + (before[total - 2 * rank] ?? 0)) / 2);
  return sum(chances);
}

/** Wilcoxon's signed-rank test, two-sided. Zeros are dropped, and ties share their mean rank. */
export function wilcoxon(differences: number[]): number {
  const signed = differences.filter((difference) => difference !== 0);
  const sizes = signed.map(Math.abs).sort((a, b) => a - b);
  const rankOf = (difference: number): number =>
    (sizes.indexOf(Math.abs(difference)) + sizes.lastIndexOf(Math.abs(difference))) / 2 + 1;
  const ranks = signed.map(rankOf);
  const positive = sum(ranks.filter((_, index) => signed[index]! > 0));
  const lesser = Math.min(positive, sum(ranks) - positive);
  const tail =
    ranks.length <= MOST_EXACT
      ? exactTail(ranks, lesser)
      : jStat.normal.cdf(lesser, sum(ranks) / 2, Math.sqrt(sum(ranks.map((rank) => rank ** 2))) / 2);
  return Math.min(1, 2 * tail);
}

/** Each row counts one subject's raters by category. Null when all ratings are the same, where it has no value. */
export function fleissKappa(rows: number[][]): number | null {
  const raters = sum(rows[0]!);
  const observed = mean(
    rows.map((row) => sum(row.map((count) => count * (count - 1))) / (raters * (raters - 1))),
  );
  const shares = rows[0]!.map((_, category) => mean(rows.map((row) => row[category]! / raters)));
  const expected = sum(shares.map((share) => share ** 2));
  return expected < 1 ? (observed - expected) / (1 - expected) : null;
}
