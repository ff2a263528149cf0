import { describe, expect, it } from 'vitest';
import { at, createWorld, flush, GAME_1, gameById, listingOf, live } from '../../tests/fake-world';
import { secondsOf } from '../../tests/games';
import { NewerRecordError } from '../formats/format';
import { timeInLink } from '../youtube/links';

const listed = [listingOf(GAME_1)];
const baron = gameById(GAME_1).events.find(({ monster }) => monster === 'baron');

async function watching(video = {}, storage?) {
  const world = createWorld({ video: { listed, ...video } }, storage);
  await world.open('video');
  return world;
}

async function typedAt(clock, typed = clock, video = {}) {
  const world = await watching({ clock: 'hidden', ...video });
  await world.click(at(clock));
  await world.type(typed);
  return world;
}

describe('a typed clock', () => {
  it('is confirmed before it tells a play that a pause may have put in the future', async () => {
    const world = await typedAt('20:00', '20:00', {
      stretches: [live('21:00'), { kind: 'pause', seconds: 240 }],
    });
    await world.click(at('25:05'));
    expect([world.notice(), world.card()]).toEqual(['unconfirmed', undefined]);
    await world.type('21:05');
    expect(world.clocks()).toEqual(['20:00', '21:05']);
  });

  it('is confirmed with one press, however late in the game', async () => {
    const world = await typedAt('2:00');
    await world.click(at('25:00'));
    await world.viewing().confirmClock();
    expect(world.card().headline).toBe('Baron, then four for one');
    await world.click(at('15:00'));
    expect(world.clock()).toBe('15:00');
  });

  it('needs no confirming while nothing has happened, and no waiting on a playing video', async () => {
    const world = await typedAt('1:00');
    world.tab().paused = false;
    const before = world.now();
    await world.click(at('3:00'));
    expect([world.clock(), world.now() - before < 100]).toEqual(['03:00', true]);
  });

  it('never says by itself that the game is over', async () => {
    const world = await typedAt('26:50', '26:50', {
      stretches: [live('26:55'), { kind: 'pause', seconds: 600 }],
    });
    await world.click(at('32:00'));
    expect(world.notice()).toBe('unconfirmed');
  });

  it.each([
    ['far too late, at the next prompt', '25:00', false],
    ['a little too late, from the top line', '16:00', true],
    ['too early, at the next prompt', '5:00', false],
  ])('takes its cards with it when it was %s', async (_, mistyped, isMending) => {
    const world = await typedAt('15:00', mistyped);
    await world.click(at('15:45'));
    await world.seek(at('18:00'));
    await world.type('18:00', isMending);
    expect(world.storage.history.get('video').map(({ gameSeconds }) => gameSeconds)).toEqual([1080]);
    await world.click(at('17:30'));
    expect(world.card()).toMatchObject({ gameSeconds: 1050, replay: null });
  });

  it('outlives a second window on the video', async () => {
    const world = await watching({ clock: 'hidden' });
    const other = await watching({ clock: 'hidden' }, world.storage);
    await world.click(at('25:00'));
    await world.type('25:00');
    await other.play(20);
    await other.click();
    const reopened = await watching({ clock: 'hidden' }, world.storage);
    await reopened.click(at('25:10'));
    expect(reopened.clocks()).toEqual(['25:00', '25:10']);
  });
});

describe('a card', () => {
  it('is hidden one second before its moment', async () => {
    const world = await watching();
    await world.click(at('24:58') - 0.2);
    await world.seek(at('24:57') + 0.5);
    expect(world.card()).toBeUndefined();
    await world.seek(at('24:58') - 0.29);
    expect(world.clock()).toBe('24:58');
  });

  it('stays while its own link is rewatched, and not after the viewer has moved on', async () => {
    const world = await watching();
    await world.click(at('25:00'));
    await world.viewing().rewatch(world.card(), baron);
    await world.play(5);
    expect([world.clock(), Math.floor(world.scene().gameTime)]).toEqual(['25:00', secondsOf('24:28')]);
    await world.seek(at('26:30'));
    await world.seek(at('24:24'));
    expect(world.card()).toBeUndefined();
  });

  it('gives way to the latest one after a seek forward', async () => {
    const world = await watching();
    for (const clock of ['25:00', '10:15']) await world.click(at(clock));
    await world.seek(at('26:00'));
    expect(world.clock()).toBe('25:00');
  });

  it('can be deleted alone, and all that another window added stays', async () => {
    const world = await watching();
    const other = await watching({}, world.storage);
    for (const clock of ['10:15', '25:00']) await world.click(at(clock));
    await other.click(at('12:00'));
    world.viewing().deleteCards(world.card().id);
    await flush();
    expect(world.clock()).toBe('10:15');
    expect(world.storage.history.get('video').map(({ gameSeconds }) => gameSeconds)).toEqual([615, 720]);
  });

  it.each([
    [new Error('Full'), 'failed'],
    [new NewerRecordError(), 'newer'],
  ])('is shown when it cannot be stored, with the reason', async (failure, unsaved) => {
    const world = await watching();
    world.storage.failure = failure;
    await world.click(at('25:00'));
    expect([world.clock(), world.state().unsaved]).toEqual(['25:00', unsaved]);
  });
});

describe('a notice', () => {
  it('that the game has not started ends as it does', async () => {
    const world = await watching();
    await world.click(at('0:20'));
    await world.click(at('0:00') - 10);
    expect(world.notice()).toBe('draft');
    await world.play(32);
    expect([world.notice(), world.clock()]).toEqual([undefined, '00:20']);
  });

  it('that the game is over ends with a seek made while another tab was in front', async () => {
    const world = await watching();
    await world.click(at('27:00'));
    await world.play(30);
    await world.click();
    expect(world.notice()).toBe('over');
    await world.open('video');
    world.tabs.get(1).time = at('27:02');
    await world.switchTo(1);
    expect([world.notice(), world.clock()]).toEqual([undefined, '27:00']);
  });

  it('is not given for a click during a seek, which waits for its picture', async () => {
    const world = await watching();
    world.tab().loading = 2;
    await world.click(at('25:00'));
    expect(world.card()).toMatchObject({ gameSeconds: 1500, frame: expect.any(String) });
    world.tab().loading = 60;
    await world.click(at('5:00'));
    expect(world.notice()).toBe('loading');
  });
});

describe('a link to a play', () => {
  const hiddenPause = { kind: 'advert', seconds: 240 };
  const markdownTime = async (world) =>
    timeInLink(/\[24:29\]\((.*?)\)/.exec(await world.viewing().markdownOf([world.card()]))?.[1] ?? '');

  it.each([
    ['a pause', [live('24:45'), { kind: 'pause', seconds: 240 }], at('29:00'), '24:23'],
    ['a pause with no clock', [live('24:45'), hiddenPause], at('29:00'), '24:23'],
    ['a cut after it', [live('24:32'), live('1:00', '24:55')], at('24:37'), '24:23'],
    ['a cut that takes its lead-in', [live('22:45'), live('1:00', '24:27')], at('23:18'), '24:27'],
  ])('lands on it across %s, and never looks past the card', async (_, stretches, time, clock) => {
    for (const follow of [(world) => world.viewing().rewatch(world.card(), baron), markdownTime]) {
      const world = await watching({ stretches });
      await world.click(time);
      expect(world.clock()).toBe('25:00');
      const linked = await follow(world);
      if (linked !== 'found') {
        expect(world.tab().time).toBe(time);
        world.tab().time = linked + 0.9;
      }
      expect(world.scene().showsClock).toBe(true);
      expect(Math.abs(world.scene().gameTime - secondsOf(clock))).toBeLessThanOrEqual(3);
      expect([Math.max(...world.seeks) <= time, world.clock()]).toEqual([true, '25:00']);
    }
  });

  it('says when it was cut out, and leaves the video where it was', async () => {
    const world = await watching({ stretches: [live('22:45'), live('2:00', '24:50')] });
    await world.click(at('22:55'));
    expect(await world.viewing().rewatch(world.card(), baron)).toBe('cut');
    expect(await world.viewing().markdownOf([world.card()])).toMatch(/- 24:29 .*Baron \(not in this video\)/);
    await world.poll();
    expect([world.tab().time, world.clock()]).toEqual([at('22:55'), '25:00']);
  });

  it('is copied with no seek once the play has been watched', async () => {
    const world = await watching();
    await world.seek(at('24:15'));
    await world.play(45);
    await world.click();
    expect([await markdownTime(world), world.seeks]).toEqual([Math.floor(at('24:23')), []]);
  });
});
