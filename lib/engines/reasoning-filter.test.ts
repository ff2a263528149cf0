import fc from 'fast-check';
import { expect, it } from 'vitest';
import { ReasoningFilter } from './reasoning-filter';

it.each([
  ['<think>IG win</think>Baron falls.', 'Baron falls.'],
  ['Baron <THINKING>a </think> b</Thinking>falls.', 'Baron falls.'],
  ['</think>3 < 4, <b>so</b> <thin ice, [Red2].', '3 < 4, <b>so</b> <thin ice, [Red2].'],
  ['<thought>never closed', ''],
  ['<|channel>thought\nIG win.<channel|>Baron falls.', 'Baron falls.'],
  ['<|channel>thought\n<channel|>Baron falls.', 'Baron falls.'],
  [
    '<|channel|>analysis<|message|>IG win.<|end|><|start|>assistant<|channel|>final<|message|>Baron falls.',
    'Baron falls.',
  ],
  ['[THINK]IG win.[/THINK]Baron falls.', 'Baron falls.'],
])('turns %j into %j however it is split', (reply, answer) => {
  fc.assert(
    fc.property(fc.infiniteStream(fc.integer({ min: 1, max: 9 })), (lengths) => {
      const filter = new ReasoningFilter();
      let shown = '';
      for (let at = 0; at < reply.length;)
        shown += filter.push(reply.slice(at, (at += lengths.next().value)));
      expect(shown).toBe(answer);
    }),
  );
});
