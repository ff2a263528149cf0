import fc from 'fast-check';
import { expect, it } from 'vitest';
import { at, createWorld, flush, GAME_1, listingOf } from '../../tests/fake-world';
import { createCommentator } from './commentator';
import { readNewCards } from './new-cards';

/** A voice whose every line lasts until the test ends it. */
async function listen({ voices = ['en'], ...settings } = {}) {
  const world = createWorld({ video: { listed: [listingOf(GAME_1)] }, other: {} });
  Object.assign(world.settings, { readAloud: true, ...settings });
  const [said, hushes] = [[], []];
  const commentator = createCommentator({
    hasVoice: async (language) => voices.includes(language),
    speak: (line, rate, signal) =>
      new Promise((resolve, reject) => {
        const utterance = { ...line, rate, cardId: commentator.store.getState().reading, isOver: false };
        utterance.end = (error) => ((utterance.isOver = true), error ? reject(error) : resolve());
        signal.addEventListener('abort', () => utterance.end());
        said.push(utterance);
      }),
    hush: (tabId, hush, signal, interrupt) => hushes.push({ ...hush, signal, interrupt }),
    settings: () => world.settings,
    language: () => world.language,
  });
  readNewCards(world.viewings, commentator, () => world.settings.readAloud);
  await world.open('video');
  const sounding = () => said.filter(({ isOver }) => !isOver);
  const hushing = () => hushes.filter(({ signal }) => !signal.aborted);
  async function hearOut() {
    while (sounding().length > 0) await (sounding()[0].end(), flush());
  }
  const cardsHeard = () => [...new Set(said.map(({ cardId }) => Number(cardId.split('@')[1])))];
  const state = () => commentator.store.getState();
  return { world, commentator, said, sounding, hushing, hearOut, cardsHeard, state };
}

it('reads a card a sentence at a time, with its figures in words, over a quiet video', async () => {
  const { world, said, hushing, hearOut, state } = await listen({
    speechRate: 1.5,
    pauseWhileSpeaking: true,
  });
  await world.click(at('25:00'));
  expect(hushing()).toMatchObject([{ videoId: 'video', pause: true }]);
  await hearOut();
  expect(said).toHaveLength(1 + world.card().narration.length);
  expect(said[0]).toMatchObject({ text: world.card().headline, rate: 1.5 });
  expect(world.card().narration.join(' ')).toContain('9k gold');
  expect(said.map(({ text }) => text).join(' ')).toContain('6,000 to 9,000 gold');
  expect([hushing(), state().reading]).toEqual([[], null]);
});

it('is silent until asked, when new cards are not to be read', async () => {
  const { world, commentator, said } = await listen({ readAloud: false });
  await world.click(at('25:00'));
  expect(said).toEqual([]);
  await world.play(60);
  commentator.read(world.viewing(), world.card().id, true);
  await flush();
  expect(said).toHaveLength(1);
});

it('follows along, reading each play once it has ended', async () => {
  const { world, hearOut, cardsHeard } = await listen({ followAlong: true });
  await world.seek(at('22:00'));
  for (let played = 0; played < 240; played += 5) await world.play(5).then(hearOut);
  expect(cardsHeard().length).toBeGreaterThan(1);
  expect(cardsHeard()).toEqual(world.state().cards.map(({ gameSeconds }) => gameSeconds));
});

it('reads a card again when Follow along passes it, and not before', async () => {
  const { world, said, hearOut, cardsHeard } = await listen({ followAlong: true });
  await world.click(at('25:00'));
  await hearOut();
  said.length = 0;
  await world.seek(at('24:50'));
  await world.play(9).then(hearOut);
  expect(cardsHeard()).not.toContain(1500);
  await world.play(3).then(hearOut);
  expect(cardsHeard()).toContain(1500);
});

it.each([
  ['reads the card that was waiting, and leaves the rest of a stale one', 2, 2],
  ['drops a waiting card that has gone stale', 21, 1],
])('%s', async (_, secondsLate, heard) => {
  const { world, said, hearOut, cardsHeard } = await listen({ followAlong: true });
  await world.click(at('24:00'));
  while (world.state().cards.length < 2) await world.play(1);
  expect(said).toHaveLength(1);
  world.settings.followAlong = false;
  await world.play(secondsLate);
  await hearOut();
  expect(cardsHeard()).toHaveLength(heard);
  expect(said.filter(({ cardId }) => cardId.endsWith('@1440'))).toHaveLength(1);
});

it.each([
  ['the page reports a seek or an advert', ({ hushing }) => hushing()[0].interrupt()],
  ['another tab comes to the front', ({ world }) => world.open('other')],
  ['the viewer stops it', ({ commentator }) => commentator.stop()],
])('falls silent when %s', async (_, cause) => {
  const listening = await listen();
  await listening.world.click(at('25:00'));
  await cause(listening);
  await flush();
  const { said, sounding, hushing, state } = listening;
  expect([said.length, sounding(), hushing(), state().reading]).toEqual([1, [], [], null]);
});

it('gives the volume back and says so when the engine fails', async () => {
  const { world, sounding, hushing, state } = await listen();
  await world.click(at('25:00'));
  sounding()[0].end(new Error('synthesis-failed'));
  await flush();
  expect([hushing(), state()]).toEqual([[], { reading: null, problem: { kind: 'failed' } }]);
});

it('leaves the video alone when there is no voice', async () => {
  const { world, said, hushing, state } = await listen({ voices: ['de'] });
  await world.click(at('25:00'));
  expect([said, hushing(), state().problem]).toEqual([[], [], { kind: 'noVoice', language: 'en' }]);
});

it.each(['during', 'after'])("reads a model's take that is finished %s the facts", async (when) => {
  const take = 'Baron makes minions stronger.';
  const { world, said, hearOut } = await listen({ engine: 'remote' });
  world.settings.providers = { ...world.settings.providers, openai: { model: 'a-model', address: '' } };
  let finish;
  world.engine = {
    async *write() {
      yield { kind: 'text', text: await new Promise((resolve) => (finish = resolve)) };
    },
  };
  await world.click(at('25:00'));
  await expect.poll(() => finish, { timeout: 60_000 }).toBeDefined();
  if (when === 'after') await hearOut();
  finish(take);
  await flush();
  await hearOut();
  const texts = said.map(({ text }) => text);
  expect(texts.slice(1 + world.card().narration.length)).toEqual(["The model's take", take]);
});

it('never talks over itself, nor starts a line of a card that lies ahead of the picture', async () => {
  const step = fc.tuple(
    fc.constantFrom('click', 'seek', 'play', 'line', 'stop'),
    fc.integer({ min: 0, max: 120 }),
  );
  let lines = 0;
  const visit = fc.asyncProperty(fc.array(step, { minLength: 8, maxLength: 16 }), async (steps) => {
    const { world, commentator, said, sounding, hushing } = await listen({ followAlong: true });
    await world.seek(at('24:00'));
    for (const [kind, amount] of steps) {
      const before = said.length;
      if (kind === 'click') await world.click();
      if (kind === 'seek') await world.seek(at('23:30') + amount);
      if (kind === 'play') await world.play(amount / 4);
      if (kind === 'line') sounding()[0]?.end();
      if (kind === 'stop') commentator.stop();
      await flush();
      expect(sounding().length).toBeLessThanOrEqual(1);
      expect(hushing()).toHaveLength(sounding().length);
      for (const { cardId } of said.slice(before))
        expect(Number(cardId.split('@')[1])).toBeLessThanOrEqual(world.scene().gameTime);
    }
    lines += said.length;
  });
  await fc.assert(visit, { seed: 16, numRuns: 30 });
  expect(lines).toBeGreaterThan(60);
});
