import { describe, expect, it } from 'vitest';
import { fleissKappa, mcnemar, rateOf, wilcoxon } from './statistics';

const times = (count, value) => Array(count).fill(value);
const table = (both, onlyOne, onlyOther, neither) => [
  ...times(both, [true, true]),
  ...times(onlyOne, [true, false]),
  ...times(onlyOther, [false, true]),
  ...times(neither, [false, false]),
];

describe('published worked examples', () => {
  it("Clopper and Pearson's interval: 7 of 50, in SciPy's manual", () => {
    const { rate, low, high } = rateOf([...times(7, 1), ...times(43, 0)]);
    expect(rate).toBe(0.14);
    expect(low).toBeCloseTo(0.0581917003, 7);
    expect(high).toBeCloseTo(0.2673960025, 7);
  });

  it("McNemar: 40 against 8, in Pingouin's manual", () => {
    expect(mcnemar(table(12, 8, 40, 20)).toFixed(6)).toBe('0.000003');
  });

  it("Wilcoxon: Darwin's corn plants, in SciPy's manual", () => {
    expect(wilcoxon([6, 8, 14, 16, 23, 24, 28, 29, 41, -48, 49, 56, 60, -67, 75])).toBe(0.041259765625);
  });

  it("Fleiss' kappa: fourteen raters of ten patients, in Cardillo (2007)", () => {
    const rows =
      '0 0 0 0 14,0 2 6 4 2,0 0 3 5 6,0 3 9 2 0,2 2 8 1 1,7 7 0 0 0,3 2 6 3 0,2 5 3 2 2,6 5 2 1 0,0 2 2 3 7';
    expect(fleissKappa(rows.split(',').map((row) => row.split(' ').map(Number)))).toBeCloseTo(0.2099, 4);
  });
});

it('McNemar is twice the binomial tail, whichever side leads', () => {
  const tail = (1 + 10 + 45) / 1024;
  expect(mcnemar(table(5, 2, 8, 5))).toBeCloseTo(2 * tail, 7);
  expect(mcnemar(table(0, 8, 2, 0))).toBeCloseTo(2 * tail, 7);
});

it('Wilcoxon agrees with SciPy 1.17 where there are ties and zeros', () => {
  expect(wilcoxon([1, 1, -1, 2, 2, 3, -3, 4, 5, 5, 0])).toBeCloseTo(0.060546875, 9);
  expect(wilcoxon(Array.from({ length: 200 }, (_, index) => ((index * 7) % 23) - 10))).toBeCloseTo(
    0.0412348628,
    7,
  );
});

it('claims nothing where there is no difference or no variety', () => {
  expect([mcnemar(table(3, 0, 0, 3)), wilcoxon([0, 0]), wilcoxon([2])]).toEqual([1, 1, 1]);
  expect(fleissKappa(times(4, [3, 0]))).toBeNull();
  expect(rateOf(times(10, 1))).toMatchObject({ low: expect.closeTo(0.025 ** 0.1, 7), high: 1 });
  expect(rateOf(times(10, 0))).toMatchObject({ low: 0, high: expect.closeTo(1 - 0.025 ** 0.1, 7) });
});

it('widens the interval for half a win', () => {
  const { rate, low, high } = rateOf([1, 1, 0.5, 0]);
  expect([rate, low, high]).toEqual([0.625, rateOf([1, 1, 0, 0]).low, rateOf([1, 1, 1, 0]).high]);
});
