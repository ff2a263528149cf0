import { expect, it } from 'vitest';
import * as z from 'zod/mini';
import { defineFormat } from './format';

const format = defineFormat(z.object({ seconds: z.number(), label: z.string() }), [
  ({ minutes }) => ({ seconds: minutes * 60 }),
  (older) => ({ ...older, label: 'none' }),
]);

it.each([
  [{ version: 1, minutes: 2 }, 'none'],
  [{ version: 2, seconds: 120 }, 'none'],
  [format.stamp({ seconds: 120, label: 'kept' }), 'kept'],
])('takes %j through each later step', (stored, label) =>
  expect(format.open(stored)).toEqual({ status: 'open', value: { seconds: 120, label } }),
);

it.each([
  [undefined, 'absent'],
  [{ version: 4, seconds: 1, label: '' }, 'newer'],
  [{ version: 0 }, 'damaged'],
  [{ version: 1, minutes: 'two' }, 'damaged'],
  ['text', 'damaged'],
])('tells that %j is %s', (stored, status) => expect(format.open(stored)).toEqual({ status }));
