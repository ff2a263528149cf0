import { expect, it } from 'vitest';
import {
  at,
  createWorld,
  flush,
  GAME_1,
  GAME_2,
  GAME_3,
  gameById,
  listingOf,
  live,
} from '../../tests/fake-world';

const first = { listed: [listingOf(GAME_1)] };
const second = { shows: GAME_2, listed: [listingOf(GAME_2)] };
const phaseOf = (world) => world.state().phase.reason ?? world.state().phase.kind;

it("keeps a click's card with its own tab, when another is in front before the panel hears of it", async () => {
  const world = createWorld({ first, second });
  const tab = await world.open('first', at('25:00'));
  const click = world.look(tab);
  await world.open('second', at('26:00'));
  await world.viewings.explain(tab, click);
  await world.poll();
  expect([world.viewing().videoId, world.card()]).toEqual(['second', undefined]);
  await world.switchTo(tab);
  expect(world.card()).toMatchObject({ gameId: GAME_1, headline: 'Baron, then four for one' });
});

it('does not move the playhead back to a click that arrives after a later look', async () => {
  const world = createWorld({ first });
  const tab = await world.open('first', at('25:00'));
  const click = world.look(tab);
  await world.seek(at('10:00'));
  await world.viewings.explain(tab, click);
  expect(world.card()).toBeUndefined();
});

it('replaces a choice with its correction, and drops its cards', async () => {
  const world = createWorld({ copy: { shows: GAME_2 } });
  await world.open('copy');
  await world.click(at('10:00'));
  await world.choose(1);
  expect(world.card().gameId).toBe(GAME_1);
  await world.click(at('20:00'));
  await world.choose(2);
  await world.click(at('19:30'));
  expect(world.card().gameId).toBe(GAME_2);
  expect(world.storage.links.get('copy').chosen).toMatchObject([{ gameId: GAME_2 }]);
  expect(world.storage.history.get('copy').map(({ id }) => id)).toEqual([`${GAME_2}@1200`, `${GAME_2}@1170`]);
});

const draft = (seconds, gameOf) => ({ kind: 'draft', seconds, gameOf });

it.each([
  ['a series', [live('27:00'), draft(900, GAME_2)], at('27:00') + 900 + 1200],
  [
    'a series, 87 minutes on and at nearly the same clock',
    [live('27:00'), draft(3570, GAME_2)],
    at('10:00') + 87 * 60,
  ],
  [
    'highlights',
    [live('0:30', '9:50'), live('3:00', '22:00'), draft(5, GAME_2), live('9:00', '12:00')],
    at('8:00'),
  ],
])('asks again after a skip to a later clock in %s', async (_, stretches, time) => {
  const world = createWorld({ series: { stretches } });
  await world.open('series');
  await world.click(stretches[0].from ? at('0:10') : at('10:00'));
  await world.choose(1);
  await world.click(time);
  expect([world.scene().gameOf, world.scene().gameTime > 600, phaseOf(world)]).toEqual([
    GAME_2,
    true,
    'unsure',
  ]);
  await world.choose(2);
  expect(world.card().gameId).toBe(GAME_2);
  await world.click(stretches[0].from ? at('0:15') : at('11:00'));
  expect(world.card().gameId).toBe(GAME_1);
});

const paused = (minutes) => [live('12:00'), { kind: 'pause', seconds: minutes * 60 }];

it.each([
  ['listed', first, 17],
  ['listed with its start', { listed: [listingOf(GAME_1, at('0:27'))] }, 17],
  ['listed before its next game', { listed: [listingOf(GAME_1, at('0:27')), listingOf(GAME_2, 9000)] }, 50],
  ['titled as one game', { title: 'FNC vs IG Game 1 | Worlds 2018 Final' }, 17],
])('keeps the game across a skipped pause, in a video %s', async (_, video, minutes) => {
  const world = createWorld({ video: { ...video, stretches: paused(minutes) } });
  await world.open('video');
  await world.click(at('10:00'));
  if (!video.listed) await world.choose(1);
  await world.click(at('20:00') + minutes * 60);
  expect([world.card()?.gameId, world.clock()]).toEqual([GAME_1, '20:00']);
});

it('offers the same game in one press where a pause may have been a new game, and corrects both together', async () => {
  const world = createWorld({ copy: { stretches: paused(4) } });
  await world.open('copy');
  await world.click(at('10:00'));
  await world.choose(3);
  await world.click(at('24:00'));
  await world.viewing().find({ ...world.state().phase.neighbour, kind: 'game' });
  expect([world.card().gameId, world.clock()]).toEqual([GAME_3, '20:00']);
  await world.choose(1);
  await world.seek(at('10:30'));
  expect([world.card(), world.state().cards.length]).toEqual([undefined, 1]);
});

it("lets one tab's slow choice end without touching another tab's click", async () => {
  const world = createWorld({ first, copy: { shows: GAME_3 } });
  world.bundled = [GAME_1];
  let arrive;
  world.ports.remote.game = () => new Promise((resolve) => (arrive = resolve));
  const slow = await world.open('copy');
  await world.click(at('10:00'));
  const choosing = world.choose(3);
  await expect.poll(() => arrive).toBeDefined();

  await world.open('first', at('25:00'));
  const clicking = world.click();
  arrive({ game: gameById(GAME_3), origin: 'wiki', label: 'FNC v IG' });
  await Promise.all([choosing, clicking]);
  expect(world.clock()).toBe('25:00');
  await world.switchTo(slow);
  expect([world.card().gameId, world.clock()]).toEqual([GAME_3, '10:00']);
  expect(world.storage.games.get(GAME_3)).toMatchObject({ event: 'Worlds 2018', date: '2018-11-03' });
});

it('tries again after a video could not be loaded', async () => {
  const world = createWorld({ first });
  const { gamesInVideo } = world.ports.local;
  world.ports.local.gamesInVideo = () => Promise.reject(new Error('Unreadable'));
  await expect(world.open('first', at('25:00'))).rejects.toThrow('Unreadable');
  await world.click();
  expect(world.notice()).toBe('broken');
  world.ports.local.gamesInVideo = gamesInVideo;
  await world.click();
  expect(world.clock()).toBe('25:00');
});

it('fetches a game again after it was removed while playing', async () => {
  const world = createWorld({ first });
  world.bundled = [];
  world.ports.remote.game = async () => ({ game: gameById(GAME_1), origin: 'wiki', label: 'FNC v IG' });
  await world.open('first');
  await world.click(at('25:00'));
  const card = world.card();
  world.storage.games.clear();
  world.viewing().forget({ kind: 'game', gameId: GAME_1 });
  await flush();
  expect([world.card(), world.clocks()]).toEqual([undefined, []]);
  expect(await world.viewing().markdownOf([card])).toContain(card.headline);
  await world.click();
  expect([world.clock(), world.errors]).toEqual(['25:00', []]);
});
