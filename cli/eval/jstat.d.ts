/** The package has no types. These are the distributions that we use. */
declare module 'jstat' {
  const jStat: {
    beta: { inv(p: number, alpha: number, beta: number): number };
    ibeta(x: number, alpha: number, beta: number): number;
    normal: { cdf(x: number, mean: number, deviation: number): number };
  };
  export default jStat;
}
