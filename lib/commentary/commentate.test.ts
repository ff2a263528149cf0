import { expect, it } from 'vitest';
import { briefAt, final } from '../../tests/games';
import { commentate } from './commentate';

async function shownOf(text) {
  const engine = {
    write: async function* () {
      yield { kind: 'text', text };
    },
  };
  const commission = { brief: briefAt(final, '25:00'), frame: null, level: 'fan', language: 'en' };
  const shown = [];
  for await (const update of commentate(engine, { ...commission, signal: new AbortController().signal }))
    shown.push(update.text ?? update.kind);
  return shown;
}

it('drops a sentence that leans on a withheld one, and no other', async () => {
  const [sequel, next] = ['This is a big moment.', 'Watch the mid lane.'];
  expect(await shownOf(`FNC take Baron. ${sequel} ${next} ${sequel.replace('big', 'huge')}`)).toEqual([
    'withheld',
    next,
    'This is a huge moment.',
  ]);
  expect(await shownOf(`IG take Baron. ${sequel}`)).toEqual(['IG take Baron.', sequel]);
});
