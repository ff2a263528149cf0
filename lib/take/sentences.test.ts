import fc from 'fast-check';
import { expect, it } from 'vitest';
import { SEEDED } from '../../tests/arbitraries';
import { takeSentences } from './sentences';

it('finds the same sentences however the stream is cut', () => {
  const text = '**Dr. Mundo** is 2.5k up. Gen.G push on!\n- Can they hold? 바론입니다';
  fc.assert(
    fc.property(fc.uniqueArray(fc.nat(text.length)), (cuts) => {
      const edges = [0, ...cuts.sort((a, b) => a - b), text.length];
      const found = [];
      let pending = '';
      edges.slice(1).forEach((edge, index) => {
        const { sentences, rest } = takeSentences(
          pending + text.slice(edges[index], edge),
          'en',
          index === edges.length - 2,
        );
        found.push(...sentences);
        pending = rest;
      });
      expect(found).toEqual(['Dr. Mundo is 2.5k up.', 'Gen.G push on!', 'Can they hold?', '바론입니다']);
    }),
    SEEDED,
  );
});
