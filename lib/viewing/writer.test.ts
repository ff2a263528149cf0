import { expect, it } from 'vitest';
import history1 from '../../tests/fixtures/storage/history-v1.json';
import { at, createWorld, flush, GAME_1, gameById, listingOf } from '../../tests/fake-world';
import { EngineError } from '../engines/engine-error';
import { openHistory } from '../storage/history';
import { answerOf, factsOf, jobOf, takeOf } from './card-text';

const [FIRST, SECOND] = ['Baron makes minions stronger.', 'Wards help teams avoid ambushes.'];

/** A model that writes FIRST at once, and whose requests each end when the test says how. */
async function withModel() {
  const world = createWorld({ video: { listed: [listingOf(GAME_1)] } });
  const requests = [];
  world.settings.engine = 'remote';
  world.settings.providers = { ...world.settings.providers, openai: { model: 'a-model', address: '' } };
  world.engine = {
    async *write({ signal, frame }) {
      const ending = new Promise((end, fail) => {
        requests.push({ end, fail, signal, frame });
        signal.addEventListener('abort', () => end(''));
      });
      yield { kind: 'text', text: `${FIRST} ` };
      yield { kind: 'text', text: await ending };
    },
  };
  const request = async (index) => (await expect.poll(() => requests[index]).toBeDefined(), requests[index]);
  const finish = async (index) => ((await request(index)).end(SECOND), flush());
  await world.open('video');
  await world.click(at('25:00'));
  const text = () => takeOf(world.card(), world.state().jobs, world.settings)?.text;
  const ask = (question, afresh?) => void world.viewing().ask(world.card().id, question, afresh);
  return { world, requests, request, finish, text, ask };
}

it.each(['fails', 'is stopped'])('keeps a finished answer when its Retry %s', async (ending) => {
  const { world, request, finish, text, ask } = await withModel();
  await finish(0);
  ask(null, true);
  const retry = await request(1);
  if (ending === 'fails') retry.fail(new EngineError('providerDown'));
  else world.viewing().stopWriting();
  await flush();
  expect(text()).toBe(`${FIRST} ${SECOND}`);
  expect(world.storage.history.get('video')[0].answers).toMatchObject([
    { sentences: [FIRST, SECOND], finished: true },
  ]);
});

it('answers a question after the take, not in its place', async () => {
  const { world, requests, request, finish, text, ask } = await withModel();
  await request(0);
  ask('Why?');
  await flush();
  expect([requests.length, requests[0].signal.aborted]).toEqual([1, false]);
  await finish(0);
  await finish(1);
  expect(text()).toBe(`${FIRST} ${SECOND}`);
  expect(answerOf(world.card(), 'Why?', [], world.settings).finished).toBe(true);
});

it('keeps the take through any number of questions', async () => {
  const { finish, text, ask } = await withModel();
  for (let index = 0; index < 12; index++) {
    await finish(index);
    ask(`Question ${index}?`);
  }
  expect(text()).toBe(`${FIRST} ${SECOND}`);
});

it('goes on at a second click on the same moment, and stops at a click on another', async () => {
  const { world, requests, request } = await withModel();
  await request(0);
  await world.click();
  expect(requests.map(({ signal }) => signal.aborted)).toEqual([false]);
  await world.click(at('25:10'));
  await request(1);
  expect(requests.map(({ signal }) => signal.aborted)).toEqual([true, false]);
});

it("forgets a model's failure once another is chosen", async () => {
  const { world, request, text } = await withModel();
  (await request(0)).fail(new EngineError('badKey'));
  await flush();
  const job = (settings) => jobOf(world.card(), null, world.state().jobs, settings);
  expect([job(world.settings).status, text()]).toEqual(['failed', undefined]);
  expect(job({ ...world.settings, engine: 'local', localModel: 'Qwen3.5-2B' })).toBeUndefined();
});

it('stores nothing of an answer whose history was cleared', async () => {
  const { world, request } = await withModel();
  await request(0);
  world.storage.history.clear();
  world.viewing().forget({ kind: 'history', videoId: 'video' });
  await flush();
  expect([world.card(), world.storage.history.size, (await request(0)).signal.aborted]).toEqual([
    undefined,
    0,
    true,
  ]);
});

it('gives the model a covered frame, and keeps the whole one on the card', async () => {
  const { world, request } = await withModel();
  expect((await request(0)).frame).toBe(`${world.card().frame} covered`);
});

it('shows a card of the first release as it was written, and does not take its retelling for a take', async () => {
  const { world, request } = await withModel();
  const [[stored], [card]] = [history1.cards, openHistory(history1)];
  expect(factsOf(card, gameById(GAME_1), { level: 'newcomer' })).toEqual({
    language: 'en',
    headline: stored.headline,
    sentences: stored.narration,
  });
  expect(answerOf(card, null, [], world.settings)).toMatchObject({ ...stored.answers[0], isRetelling: true });
  await request(0);
  world.storage.history.set('video', [card]);
  await world.open('video');
  await world.click(at('24:29'));
  await request(1);
});
