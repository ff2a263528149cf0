import { expect, it } from 'vitest';
import { AnswerBuffer, type Ending } from './answer-buffer';

function answerIn(reply: string, ending: Ending) {
  const buffer = new AnswerBuffer();
  return [...[...reply].map((letter) => buffer.push(letter)), buffer.end(ending)].filter(Boolean);
}

it('gives each sentence once it is whole, and the last even without its stop', () => {
  expect(answerIn('<think>IG win.</think>\n\nBaron falls. FACTS: 1\nIG lead by 2.5k', 'finished')).toEqual([
    'Baron falls. ',
    'FACTS: 1\n',
    'IG lead by 2.5k',
  ]);
});

it.each([
  ['Baron falls. Only Broxah is left to', 'Baron falls. '],
  ['Baron falls. The base is open.', 'Baron falls. The base is open.'],
  ['Baron falls. It is up to Dr. Mun', 'Baron falls. '],
  ['Baron falls. IG lead by 2.', 'Baron falls. '],
  ['大龙被击杀。基地已经', '大龙被击杀。'],
])('keeps only the whole sentences of %j when it is cut off', (reply, kept) => {
  expect(answerIn(reply, 'cutOff').join('')).toBe(kept);
});

it.each([
  [' \n', 'finished'],
  ['<think>IG win. So', 'cutOff'],
  ['Only Broxah is left to', 'cutOff'],
] as const)('finds no answer in %j', (reply, ending) => {
  expect(() => answerIn(reply, ending)).toThrow('emptyAnswer');
});
