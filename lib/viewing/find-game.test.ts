import { expect, it, vi } from 'vitest';
import { at, createWorld, flush, GAME_1, gameById, listingOf } from '../../tests/fake-world';
import { madeUpRiotGame, riot } from '../../tests/games';
import { WikiError } from '../sources/wiki/wiki-error';

const fetched = { game: gameById(GAME_1), origin: 'wiki', label: 'FNC v IG' };

async function clicked(video, remote = {}) {
  const world = createWorld({ video });
  world.bundled = [];
  const asked = {
    gamesInVideo: vi.fn(async () => []),
    meetingsOf: vi.fn(async () => []),
    game: vi.fn(async () => fetched),
    ...remote,
  };
  Object.assign(world.ports.remote, asked);
  await world.open('video', at('25:00'));
  const clicking = world.click();
  const sent = () => Object.values(asked).reduce((sum, ask) => sum + ask.mock.calls.length, 0);
  return { world, asked, sent, clicking, finder: () => world.state().phase };
}

it.each(['Herpes vs Shingles: how to tell them apart', 'FNC vs G2 - VCT EMEA 2025 - Map 2 | VALORANT'])(
  'sends nothing about "%s" unless the viewer searches',
  async (title) => {
    const { world, sent, clicking, finder } = await clicked({ title });
    await clicking;
    expect([finder().reason, finder().offers, sent()]).toEqual(['not-pro', null, 0]);
    await world.viewing().find({ kind: 'search', text: 'FNC vs IG 2018' });
    expect([finder().offers.likely.length > 0, sent()]).toEqual([true, 1]);
  },
);

it('names a failure, and asks afresh at a retry', async () => {
  const game = vi.fn().mockRejectedValueOnce(new WikiError('not-uploaded')).mockResolvedValue(fetched);
  const { world, clicking, finder } = await clicked({ listed: [listingOf(GAME_1)] }, { game });
  await clicking;
  expect(finder()).toMatchObject({
    reason: 'fetching',
    busy: null,
    problem: { error: { fault: 'not-uploaded' } },
  });
  await world.viewing().find(finder().problem.step, true);
  expect([world.clock(), game.mock.lastCall[1].afresh]).toEqual(['25:00', true]);
});

it('answers the last of several impatient clicks with one request', async () => {
  let arrive;
  const game = vi.fn(() => new Promise((resolve) => (arrive = resolve)));
  const { world, clicking } = await clicked({ listed: [listingOf(GAME_1)] }, { game });
  await expect.poll(() => arrive).toBeDefined();
  await world.click(at('25:02'));
  arrive(fetched);
  await clicking;
  expect([world.clocks(), game.mock.calls.length]).toEqual([['25:02'], 1]);
});

it('cancels the request under way when the finder is closed', async () => {
  const game = vi.fn(
    (_, { signal }) => new Promise((_, fail) => (signal.onabort = () => fail(signal.reason))),
  );
  const { world, clicking, finder } = await clicked({ listed: [listingOf(GAME_1)] }, { game });
  await expect.poll(() => game.mock.calls.length).toBe(1);
  world.viewing().rest();
  await clicking;
  expect([finder().kind, world.errors]).toEqual(['idle', []]);
});

const { match, timeline } = madeUpRiotGame([riot.kill('24:55', 1, 6)]);
const file = (name, content) => new File([JSON.stringify(content)], name);

it.each([
  ['match, then timeline', [match, timeline]],
  ['timeline, then match', [timeline, match]],
  ['the same half twice', [match, match, timeline]],
  ['a stray file between', [match, { hello: 1 }, timeline]],
  ["another game's timeline between", [match, { ...timeline, gameId: 8 }, timeline]],
])('takes files one at a time: %s', async (_, contents) => {
  const { world, clicking, finder } = await clicked({ title: 'Tuesday scrim' });
  await clicking;
  for (const [index, content] of contents.entries()) {
    if (index > 0) expect(finder().half).not.toBeNull();
    await world.viewing().find({ kind: 'files', files: [file(`${index}.json`, content)] });
  }
  expect(world.card().gameId).toBe('TEST1_7');
});

it('takes files that are dropped on a card, and never sends the id of one that was removed', async () => {
  const { world, asked, clicking } = await clicked({ listed: [listingOf(GAME_1)] });
  await clicking;
  await world.viewing().find({ kind: 'files', files: [file('both.json', { match, timeline })] });
  await flush();
  expect(world.state().cards.map(({ gameId }) => gameId)).toEqual(['TEST1_7']);
  world.storage.games.clear();
  world.viewing().forget({ kind: 'game', gameId: 'TEST1_7' });
  await world.click();
  expect([world.card().gameId, JSON.stringify(asked.game.mock.calls)]).toEqual([
    GAME_1,
    expect.not.stringContaining('TEST1_7'),
  ]);
});
