import { expect, it } from 'vitest';
import { at, createWorld, GAME_1, gameById, listingOf, live } from '../../tests/fake-world';
import { featuredGames, secondsOf } from '../../tests/games';
import { playsOf } from '../analysis/plays';
import { cutAt } from '../match/cut';

const baron = gameById(GAME_1).events.find(({ monster }) => monster === 'baron');
const endsOf = (game) => playsOf(cutAt(game, game.endsAt / 1000)).map(({ end }) => Math.floor(end / 1000));
const isTold = (world, end) =>
  world.state().cards.some(({ gameSeconds }) => gameSeconds >= end && gameSeconds <= end + 24);

async function following(from, video = {}) {
  const world = createWorld({ video: { listed: [listingOf(GAME_1)], ...video } });
  world.settings.followAlong = true;
  world.bundled = featuredGames.map(({ id }) => id);
  await world.open('video', from);
  await world.poll();
  return world;
}

it('gives every play of a whole game a card, and none before its time', async () => {
  const world = await following(at('9:00'));
  while (world.scene().kind === 'live') {
    await world.play(1);
    expect(world.card()?.gameSeconds ?? 0).toBeLessThanOrEqual(world.scene().gameTime);
  }
  await world.play(5);
  expect(endsOf(gameById(GAME_1)).filter((end) => !isTold(world, end))).toEqual([]);
});

it('tells the last play of every bundled game', async () => {
  const untold = [];
  for (const game of featuredGames) {
    const end = Math.max(...endsOf(game));
    const world = await following(at('0:00') + end - 5, {
      shows: game.id,
      listed: [{ ...listingOf(GAME_1), gameId: game.id }],
    });
    await world.play(25);
    if (!isTold(world, end)) untold.push(game.id);
  }
  expect(untold).toEqual([]);
});

it.each([
  ['a replay', { kind: 'replay', from: secondsOf('10:00'), seconds: 30, clock: 'shown' }],
  ['a replay with no clock', { kind: 'replay', from: secondsOf('10:00'), seconds: 30, clock: 'hidden' }],
  ['a cut', live('1:00', '18:30')],
])('tells a play that %s follows at once', async (_, next) => {
  const [end] = endsOf(gameById(GAME_1));
  const world = await following(at('0:00') + end - 5, {
    stretches: [{ kind: 'live', seconds: end + 3 }, next],
  });
  await world.play(14);
  expect(world.card().headline).toMatch(/first blood/i);
  await world.play(40);
  expect(world.state().cards.filter(({ headline }) => /first blood/i.test(headline))).toHaveLength(1);
});

it('catches up on what played while its tab was behind, but not on what a seek skipped', async () => {
  const world = await following(at('22:00'));
  await world.play(3);
  world.tab().paused = false;
  world.pass(200);
  await world.play(3);
  const passed = endsOf(gameById(GAME_1)).filter((end) => end > 1320 && end < 1510);
  expect([passed.length > 1, passed.filter((end) => !isTold(world, end))]).toEqual([true, []]);

  const skipping = await following(at('22:00'));
  await skipping.play(3);
  await skipping.seek(at('24:10'));
  await skipping.play(3);
  expect(skipping.clocks().filter((clock) => clock < '24:00')).toEqual([]);
});

it('holds a play that a typed clock cannot vouch for, and tells it once that is confirmed', async () => {
  const world = await following(at('8:30'), { clock: 'hidden' });
  await world.type('8:30');
  await world.play(130);
  expect([world.state().isFollowHeld, world.clocks()]).toEqual([true, ['08:30']]);
  await world.viewing().confirmClock();
  await world.poll();
  expect([world.state().isFollowHeld, world.card().headline]).toEqual([
    false,
    expect.stringMatching(/first blood/i),
  ]);
});

it('leaves on view a card that is being rewatched, or asked about', async () => {
  const world = await following(at('25:30'));
  await world.click();
  await world.viewing().rewatch(world.card(), baron);
  await world.play(50);
  expect([world.clock(), world.clocks().length > 1]).toEqual(['25:30', true]);

  await world.click(at('10:00'));
  world.viewing().draft(world.card().id, 'Why is');
  await world.play(30);
  expect([world.clock(), world.clocks().length, world.state().draft.text]).toEqual(['10:00', 2, 'Why is']);
});
