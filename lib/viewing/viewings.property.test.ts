import fc from 'fast-check';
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
import { formatClock } from '../match/clock';
import { isMajor } from '../match/events';
import { WikiError } from '../sources/wiki/wiki-error';
import { reachedCards, rewatchedCard } from './shown';

const NUMBERS = { [GAME_1]: 1, [GAME_2]: 2, [GAME_3]: 3 };
const pause = { kind: 'pause', seconds: 240 };
const next = (gameOf, seconds = 700) => ({ kind: 'draft', seconds, gameOf });
const series = [live('12:00'), pause, live('15:00'), next(GAME_2), live('30:00'), next(GAME_3)];
const starts = [at('0:27'), at('0:27') + 2560, at('0:27') + 5060];

const VIDEOS = {
  edited: {
    listed: [listingOf(GAME_1)],
    stretches: [live('15:00'), pause, live('7:45'), live('2:00', '24:50')],
  },
  fetched: { shows: GAME_3, listed: [listingOf(GAME_3)] },
  linked: {
    listed: [GAME_1, GAME_2, GAME_3].map((id, index) => listingOf(id, starts[index])),
    stretches: series,
  },
  unlinked: { stretches: series },
  highlights: {
    gameStart: 5,
    stretches: [
      live('1:00', '9:40'),
      live('4:30', '22:10'),
      next(GAME_2, 5),
      live('2:00', '3:00'),
      live('6:00', '21:00'),
    ],
  },
  scored: { scoreboard: 'shown', stretches: series },
  clockless: { clock: 'hidden', listed: [listingOf(GAME_1)], stretches: [live('21:00'), pause] },
};
const VIDEO_IDS = Object.keys(VIDEOS);

const share = fc.integer({ min: 0, max: 999 }).map((thousandths) => thousandths / 1000);
const act = <Value>(name: string, value: fc.Arbitrary<Value> = fc.constant(0), weight = 1) => ({
  arbitrary: fc.tuple(fc.constant(name), value),
  weight,
});
const action = fc.oneof(
  act('click', undefined, 5),
  act('help', undefined, 5),
  act('seek', share, 4),
  act('skip', fc.integer({ min: -90, max: 90 }), 3),
  act('play', fc.integer({ min: 1, max: 20 }), 2),
  act('switchTab', fc.integer({ min: 1, max: 2 })),
  act('clickAndSwitch'),
  act('navigate', fc.constantFrom(...VIDEO_IDS)),
  act('mistakeAndCorrect'),
  act('followLink', share),
  act('select', share),
  act('follow', fc.boolean()),
  act('advert'),
  act('failure', fc.constantFrom('wiki', 'disk', 'reader', 'none')),
);

/** A viewer who answers the panel's questions truly, by what is on screen. */
function actionsOf(world) {
  const { readClock } = world.ports;
  const pick = (items, part) => items[Math.floor(part * items.length)];
  const inGame = () => ['live', 'pause'].includes(world.scene().kind);
  const chooseTruly = () => world.choose(NUMBERS[world.scene().gameOf]);
  const moveTo = (time) => world.seek(Math.max(0, Math.min(time, world.durationOf(world.tab().videoId))));
  return {
    click: () => world.click(),
    seek: (part) => moveTo(part * world.durationOf(world.tab().videoId)),
    skip: (seconds) => moveTo(world.tab().time + seconds),
    play: world.play,
    switchTab: world.switchTo,
    navigate: (videoId) => Object.assign(world.tab(), { videoId, time: 900 }),
    follow: (isOn) => (world.settings.followAlong = isOn),
    select: (part) => world.card() && world.viewing().select(pick(reachedCards(world.state()), part).id),
    async help() {
      await world.click();
      if (inGame() && world.state().phase.kind === 'finding') await chooseTruly();
      if (inGame() && ['no-clock', 'unconfirmed'].includes(world.notice()))
        await world.type(formatClock(world.scene().gameTime));
    },
    async mistakeAndCorrect() {
      if (!inGame() || !world.card() || world.scene().gameOf === GAME_3) return;
      await world.choose(world.scene().gameOf === GAME_1 ? 2 : 1);
      await chooseTruly();
    },
    async clickAndSwitch() {
      const [tabId, view] = [world.front, world.look(world.front)];
      await world.switchTo(3 - tabId);
      await world.viewings.explain(tabId, view);
    },
    async followLink(part) {
      const card = world.card();
      const isRecent = ({ timestamp }) =>
        timestamp / 1000 <= card.gameSeconds && timestamp / 1000 > card.gameSeconds - 90;
      const event = card?.gameId && pick(gameById(card.gameId).events.filter(isMajor).filter(isRecent), part);
      if (event) await world.viewing().rewatch(card, event);
    },
    async advert() {
      world.tab().isAdvert = true;
      await world.click();
      world.tab().isAdvert = false;
    },
    failure(part) {
      world.storage.failure = part === 'disk' ? new Error('Full') : null;
      world.ports.readClock = part === 'reader' ? async () => null : readClock;
      world.ports.remote.game = async ({ gameId }) => {
        if (part === 'wiki') throw new WikiError('timeout');
        return { game: gameById(gameId), origin: 'wiki', label: 'FNC v IG' };
      };
    },
  };
}

/** The furthest that the picture's game has got, at or before the playhead. */
const playsIn = (gameId, seconds) =>
  gameById(gameId).events.filter(({ timestamp }) => timestamp < (seconds + 1) * 1000).length;

function checkScreen(world, seen) {
  const [card, scene, viewing] = [world.card(), world.scene(), world.viewing()];
  expect([viewing.tabId, viewing.videoId, world.errors]).toEqual([world.front, world.tab().videoId, []]);
  if (!card) return;
  seen.cards++;
  // It is a card of this video, made where the video shows that game.
  const { time } = world.tab();
  world.tab().time = card.videoTime;
  const gameId = card.gameId ?? world.scene().gameOf;
  expect(gameId).toBe(world.scene().gameOf);
  if (card.screen) seen.fromScreen++;
  world.tab().time = time;
  const canRead = scene.showsClock && world.ports.readClock === seen.readClock;
  if (canRead && !rewatchedCard(world.state())) expect(gameId).toBe(scene.gameOf);
  // The one exception is the card whose own link the viewer is following.
  if (gameId !== scene.gameOf || scene.kind === 'draft' || rewatchedCard(world.state())) return;
  // A typed clock is trusted for a minute, and beyond that only while no play could be given away.
  if (canRead) expect(card.gameSeconds).toBeLessThanOrEqual(scene.gameTime + 1);
  else expect(playsIn(gameId, card.gameSeconds)).toBeLessThanOrEqual(playsIn(gameId, scene.gameTime + 61));
}

it("shows only cards of this tab's video and game, and none later than the picture, whatever the viewer does", async () => {
  const seen = { cards: 0, fromScreen: 0, readClock: null };
  const videoId = fc.constantFrom(...VIDEO_IDS);
  await fc.assert(
    fc.asyncProperty(
      videoId,
      videoId,
      fc.array(action, { minLength: 10, maxLength: 40 }),
      async (one, other, steps) => {
        const world = createWorld(VIDEOS);
        const actions = actionsOf(world);
        seen.readClock = world.ports.readClock;
        world.bundled = [GAME_1, GAME_2];
        actions.failure('none');
        for (const id of [other, one]) await world.open(id, 900);
        for (const [name, value] of steps) {
          await actions[name](value);
          await flush();
          await world.poll();
          checkScreen(world, seen);
        }
      },
    ),
    { seed: 12, numRuns: Number(process.env.SIDECASTER_RUNS ?? 200) },
  );
  expect(seen.cards).toBeGreaterThan(500);
  expect(seen.fromScreen).toBeGreaterThan(20);
});
