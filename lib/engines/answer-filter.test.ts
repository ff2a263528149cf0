import fc from 'fast-check';
import { expect, it } from 'vitest';
import { AnswerFilter } from './answer-filter';

it.each([
  ['<think>IG win</think>\n\nBaron falls.', 'Baron falls.'],
  ['Baron <THINKING>a </think> b</Thinking>falls.', 'Baron falls.'],
  ['</think>3 < 4, <b>so</b> <thin ice.', '3 < 4, <b>so</b> <thin ice.'],
  ['<thought>never closed', ''],
  [' \n', ''],
])('turns %j into %j however it is split', (reply, answer) => {
  fc.assert(
    fc.property(fc.infiniteStream(fc.integer({ min: 1, max: 9 })), (lengths) => {
      const filter = new AnswerFilter();
      let shown = '';
      for (let at = 0; at < reply.length;)
        shown += filter.push(reply.slice(at, (at += lengths.next().value)));
      expect([shown, filter.started]).toEqual([answer, answer !== '']);
    }),
  );
});
