import { expect, it } from 'vitest';
import { mergeMaps } from './merge';

const seen = (start, end, offset = -300) => ({ kind: 'running', start, end, offset });
const typed = (videoTime, gameSeconds) => ({ videoTime, gameSeconds });

it('keeps what each window added, and brings back nothing that either dropped', () => {
  const base = { stretches: [seen(400, 500)], corrections: [typed(10, 1), typed(20, 2)] };
  const mine = { stretches: [seen(900, 950, -340)], corrections: [typed(20, 2), typed(30, 3)] };
  const stored = { stretches: [seen(400, 500), seen(600, 700)], corrections: [typed(10, 1), typed(40, 4)] };
  expect(mergeMaps(base, mine, stored)).toEqual({
    stretches: [seen(600, 700), seen(900, 950, -340)],
    corrections: [typed(40, 4), typed(30, 3)],
  });
});
