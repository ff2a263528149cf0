import { describe, expect, it, vi } from 'vitest';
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
} from '../../../tests/fake-world';
import { WikiError } from '../../sources/wiki/wiki-error';
import { takeOf } from '../card-text';
import { reachedCards } from '../shown';

/** A broadcast with a scoreboard. With `bundled` empty, no record of any game is to be had. */
async function watching(video, clock, bundled = []) {
  const world = createWorld({ video: { scoreboard: 'shown', ...video } });
  world.bundled = bundled;
  await world.open('video', at(clock));
  return world;
}
const textOf = (card) => [card.headline, ...card.narration].join(' | ');
const ALL = [GAME_1, GAME_2, GAME_3];

describe('with no match data', () => {
  it('answers the first click from the screen, and keeps the finder open beneath', async () => {
    const world = await watching({}, '24:00');
    await world.click();
    expect(world.card()).toMatchObject({
      gameId: null,
      screen: { clock: 1440, kills: { blue: 5, red: 12 } },
    });
    expect(textOf(world.card())).toMatch(/IG lead by about \dk gold.*At 24 minutes that is a big lead/);
    expect([world.state().phase.kind, world.storage.history.get('video').length]).toEqual(['finding', 1]);
  });

  it('reads nothing until it is asked', async () => {
    const world = await watching({}, '24:00');
    world.ports.readScoreboard = vi.fn();
    await world.play(5);
    expect(world.ports.readScoreboard).not.toHaveBeenCalled();
  });

  it.each([{}, { isLiveStream: true }])(
    'follows along, and tells a fight once it has ended: %o',
    async (video) => {
      const world = await watching(video, '24:00');
      world.settings.followAlong = true;
      await world.click();
      await world.play(75);
      expect(textOf(world.card())).toMatch(/Just now, IG got four kills, while FNC got a kill/);
      expect(world.card().screen.trend[0].length).toBeGreaterThan(3);
    },
  );

  it('invents nothing in a replay, and shows nothing later after a seek back', async () => {
    const stretches = [live('25:05'), { kind: 'replay', seconds: 30, from: 1470, clock: 'shown' }];
    const world = await watching({ stretches }, '24:00');
    world.settings.followAlong = true;
    await world.click();
    await world.play(80);
    const told = world.state().cards.length;
    await world.click();
    expect(world.card()).toMatchObject({ replay: 'presumed', screen: { kills: { blue: 6, red: 16 } } });
    await world.play(30);
    expect(
      world.state().cards.filter(({ narration }) => narration[0].startsWith('Just now')).length,
    ).toBeLessThanOrEqual(told);

    await world.seek(at('24:10'));
    expect(world.clocks()).toEqual(['24:00']);
    await world.click();
    expect(world.card().screen).toMatchObject({ clock: 1450, kills: { blue: 5, red: 12 } });
    expect(
      Math.max(
        ...world
          .card()
          .screen.trend.flat()
          .map(({ seconds }) => seconds),
      ),
    ).toBe(1450);
  });

  it('tells what was skipped as a sum, not as one play', async () => {
    const world = await watching({}, '20:00');
    await world.click();
    await world.seek(at('25:00'));
    await world.click();
    expect(textOf(world.card())).toContain('Between 20:00 and 25:00, IG got');
  });

  it("does not show one game's cards in the next", async () => {
    const world = await watching(
      { stretches: [live('26:00'), { kind: 'draft', seconds: 600, gameOf: GAME_2 }] },
      '10:00',
    );
    await world.click();
    await world.seek(at('26:00') + 600 + 900);
    expect(reachedCards(world.state())).toEqual([]);
    await world.click();
    expect(textOf(world.card())).not.toContain('Between');
  });

  it('gives the standing, with no time, when the clock cannot be read', async () => {
    const world = await watching({ clock: 'hidden' }, '24:00');
    await world.click();
    expect([world.card().screen.clock, textOf(world.card())]).toEqual([
      null,
      expect.stringContaining('At this stage'),
    ]);
  });

  it('has a model write on the card, behind the guard', async () => {
    const world = await watching({}, '24:00');
    world.settings.engine = 'remote';
    world.settings.providers = { ...world.settings.providers, openai: { model: 'a-model', address: '' } };
    const write = vi.fn(async function* () {
      yield {
        kind: 'text',
        text: "[Blue]'s gold lead lets them force fights.\n[Red]'s gold lead lets them force fights.",
      };
    });
    world.engine = { write };
    await world.click();
    await expect
      .poll(() => takeOf(world.card(), [], world.settings)?.text)
      .toBe("IG's gold lead lets them force fights.");
    expect(write.mock.calls[0][0]).toMatchObject({ frame: expect.stringContaining('covered') });
    expect(write.mock.calls[0][0].prompt.user).not.toMatch(/FNC|IG/);
  });
});

describe('finding the record', () => {
  const fetching = () =>
    vi.fn(async ({ gameId }) => ({ game: gameById(gameId), origin: 'wiki', label: 'FNC v IG' }));

  it("shows the screen's card while it is fetched, and then its own in that one's place", async () => {
    const world = await watching({ listed: [listingOf(GAME_1)] }, '25:00');
    let arrive;
    world.ports.remote.game = () => new Promise((done) => (arrive = done));
    const clicking = world.click();
    await expect.poll(() => arrive && world.card()?.screen).toBeDefined();
    arrive({ game: gameById(GAME_1), origin: 'wiki', label: 'FNC v IG' });
    await clicking;
    expect(world.state().cards.map(({ gameId }) => gameId)).toEqual([GAME_1]);
  });

  it('picks the game of an unlinked copy without asking, by the tags when the title has no teams', async () => {
    const world = await watching({ shows: GAME_2, title: 'my favourite game ever' }, '20:00', ALL);
    await world.click();
    expect([world.card().gameId, world.state().phase.kind]).toEqual([GAME_2, 'idle']);
  });

  it('asks while any game would look the same, and picks once one stands out', async () => {
    const world = await watching({ shows: GAME_2 }, '2:00', ALL);
    await world.click();
    expect([world.card().gameId, world.state().phase.kind]).toEqual([null, 'finding']);
    await world.seek(at('19:58'));
    await world.play(3);
    await expect.poll(() => world.card()?.gameId).toBe(GAME_2);
  });

  it('follows highlights into their next game', async () => {
    const stretches = [
      live('1:00', '24:00'),
      { kind: 'draft', seconds: 5, gameOf: GAME_2 },
      live('5:00', '19:00'),
    ];
    const world = await watching({ gameStart: 5, stretches }, '0:00', ALL);
    await world.click(5.3);
    expect(world.card().gameId).toBe(GAME_1);
    await world.click(130.3);
    expect(world.card().gameId).toBe(GAME_2);
  });

  it('fetches a series only with consent, only as far as the game on screen, and stores only that', async () => {
    const world = await watching({ shows: GAME_2 }, '20:00');
    const game = (world.ports.remote.game = fetching());
    await world.click();
    expect(game).not.toHaveBeenCalled();
    world.settings.lookUps = true;
    await world.click();
    expect(new Set(game.mock.calls.map(([{ gameId }]) => gameId))).toEqual(new Set([GAME_1, GAME_2]));
    expect([world.card().gameId, [...world.storage.games.keys()]]).toEqual([GAME_2, [GAME_2]]);
  });

  it('does not tell that a game of the series could not be fetched', async () => {
    const world = await watching({ shows: GAME_2 }, '20:00');
    world.settings.lookUps = true;
    world.ports.remote.game = () => Promise.reject(new WikiError('timeout'));
    await world.click();
    expect(world.state().phase).toMatchObject({ kind: 'finding', problem: null, busy: null });
  });
});

describe('with a record', () => {
  const MISLINKED = { shows: GAME_2, listed: [listingOf(GAME_1)] };

  it('finds the game that agrees when the linked one does not', async () => {
    const world = await watching(MISLINKED, '22:00', ALL);
    await world.click();
    await world.play(4);
    await expect.poll(() => world.state().cards.map(({ gameId }) => gameId)).toEqual([GAME_2]);
  });

  it('falls back to the screen and says so, until the viewer insists', async () => {
    const world = await watching(MISLINKED, '22:00', [GAME_1]);
    await world.click();
    await world.play(4);
    await expect.poll(() => world.state().phase.reason).toBe('refuted');
    expect(world.state().cards.map(({ gameId }) => gameId)).toEqual([null]);
    await world.viewing().find({ ...world.state().phase.neighbour, kind: 'game' });
    await world.play(6);
    expect(world.card().gameId).toBe(GAME_1);
  });

  it('lets a misread frame pass, but not a disagreement that lasts', async () => {
    const world = await watching({ listed: [listingOf(GAME_1)] }, '20:00', [GAME_1]);
    const { readScoreboard } = world.ports;
    const misread = async (strip) => {
      const { blue, red } = await readScoreboard(strip);
      return { blue: { ...blue, kills: 19 }, red: { ...red, kills: 29 } };
    };
    world.ports.readScoreboard = misread;
    await world.click();
    world.ports.readScoreboard = readScoreboard;
    await world.play(8);
    expect(world.card().gameId).toBe(GAME_1);
    world.ports.readScoreboard = misread;
    await world.play(9);
    expect(world.state().cards.filter(({ gameId }) => gameId)).toEqual([]);
  });

  it('shows its card before the scoreboard has been read', async () => {
    const world = await watching({ listed: [listingOf(GAME_1)] }, '25:00', ALL);
    world.ports.readScoreboard = () => new Promise(() => {});
    void world.click();
    await flush();
    expect(world.clock()).toBe('25:00');
  });

  it('bounds a hidden clock by the scoreboard, never later than the picture', async () => {
    const world = await watching({ clock: 'hidden', listed: [listingOf(GAME_1)] }, '24:58', ALL);
    await world.click();
    expect([world.card().isBounded, world.clock()]).toEqual([true, '24:52']);
  });
});
