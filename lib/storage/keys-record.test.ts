import { expect, it } from 'vitest';
import version1 from '../../tests/fixtures/storage/keys-v1.json';
import { cleanKey, keyFor } from './keys-record';

const endpoint = { provider: 'ollama', address: 'http://gpu-box:11434/v1' } as const;

it('reads version 1', () => {
  expect(keyFor(endpoint, version1)).toBe('made-up-key');
});

it.each([
  { provider: 'custom' },
  { address: 'http://gpu-box:11435/v1' },
  { address: 'https://gpu-box:11434/v1' },
  { address: 'http://gpu-box:11434/other/v1' },
])('withholds the key from %j', (change) => {
  expect(keyFor({ ...endpoint, ...change }, version1)).toBeNull();
});

it.each([undefined, 'made-up-key', { ...version1, key: 7 }, { ...version1, version: 2 }])(
  'finds no key in %j',
  (stored) => {
    expect(keyFor(endpoint, stored)).toBeNull();
  },
);

it.each([' sk-Ab1\n', '"sk-Ab1"', 'Bearer sk-Ab1', '\u200bsk-\nAb1\u00a0'])('cleans %j', (typed) => {
  expect(cleanKey(typed)).toBe('sk-Ab1');
});
