import { expect, it } from 'vitest';
import { describeAlone } from './frame-alone';

async function described(seen, text) {
  const engine = {
    write: async function* () {
      yield* [{ kind: 'frame', seen }, ...text.split(/(?<= )/).map((word) => ({ kind: 'text', text: word }))];
    },
  };
  const updates = [];
  for await (const update of describeAlone(engine, {
    level: 'fan',
    language: 'en',
    frame: 'data:',
    signal: new AbortController().signal,
  }))
    updates.push(update.text ?? update.kind);
  return updates;
}

it.each([
  'T1 will win this game.',
  'This is the Worlds 2023 final.',
  'GEN win.',
  'Blue side go on to take the series.',
])('drops "%s"', async (spoiler) => {
  expect(await described(true, `T1 gather at Baron. ${spoiler} Gold is level`)).toEqual([
    'T1 gather at Baron.',
    'Gold is level',
  ]);
});

it('shows nothing that was written without the picture, and cuts a rambler short', async () => {
  expect(await described(false, 'A fight breaks out.')).toEqual(['blind']);
  expect(await described(true, 'A fight breaks out. '.repeat(9))).toHaveLength(4);
});
