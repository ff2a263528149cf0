import { expect, it } from 'vitest';
import { at, createWorld, flush, GAME_1, listingOf } from '../../tests/fake-world';
import { EngineError } from '../engines/engine-error';
import { answerOf, jobOf, textOf } from './card-text';

const [FIRST, SECOND] = ['IG take Baron.', 'The mood has changed.'];

/** A model that writes FIRST at once, and whose requests each end when the test says how. */
async function withModel() {
  const world = createWorld({ video: { listed: [listingOf(GAME_1)] } });
  const requests = [];
  world.settings.engine = 'remote';
  world.settings.providers = { ...world.settings.providers, openai: { model: 'a-model', address: '' } };
  world.engine = {
    async *write({ signal }) {
      const ending = new Promise((end, fail) => {
        requests.push({ end, fail, signal });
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
  const text = () => textOf(world.card(), world.state().jobs, world.settings).text;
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

it('answers a question after the commentary, not in its place', async () => {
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

it('keeps the commentary through any number of questions', async () => {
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
  expect([job(world.settings).status, text()]).toEqual(['failed', world.card().narration.join(' ')]);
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
