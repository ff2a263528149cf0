import { expect, it } from 'vitest';
import { at, createWorld, GAME_1, GAME_2, listingOf, live } from '../../tests/fake-world';
import { secondsOf } from '../../tests/games';
import { caveatOf, finderWords, noticeWords } from '../panel/notices';
import { noticeOf } from './shown';

async function watching(video = {}, storage?) {
  const world = createWorld({ video: { listed: [listingOf(GAME_1)], ...video } }, storage);
  await world.open('video');
  return world;
}

const noticeIn = (world) => noticeWords(noticeOf(world.state())).what;
const textOf = (world) => world.card().narration.join(' ');

it('follows a pause and a cut', async () => {
  const world = await watching({
    stretches: [live('10:00'), { kind: 'pause', seconds: 200 }, live('1:00'), live('1:00', '24:50')],
  });
  const clocks = [];
  for (const videoClock of ['9:50', '12:00', '13:35', '14:30']) {
    await world.click(at(videoClock));
    clocks.push(world.clock());
  }
  expect(clocks).toEqual(['09:50', '10:00', '10:15', '25:00']);
});

it('is not misled by an advert stitched in since the last visit', async () => {
  const first = await watching();
  await first.click(at('25:00'));
  expect(first.clock()).toBe('25:00');
  const second = await watching({ stretches: [{ kind: 'advert', seconds: 40 }] }, first.storage);
  await second.click(at('25:00'));
  expect(second.clocks()).toEqual(['24:20']);
});

it.each([
  ['shown', 'This is a replay'],
  ['hidden', 'looks like a replay'],
])('explains the play in a replay whose clock is %s', async (clock, caveat) => {
  const world = await watching({
    stretches: [live('23:00'), { kind: 'replay', from: secondsOf('22:15'), seconds: 40, clock }],
  });
  await world.click(at('22:54'));
  await world.play(11);
  expect(world.state().location).toMatchObject({ kind: 'replay', clockShown: clock === 'shown' });
  await world.click();
  expect(caveatOf(world.card())).toContain(caveat);
  expect(textOf(world)).toContain('TheShy');
});

it('says when it is the draft, and when the game is over', async () => {
  const world = await watching();
  await world.click(at('0:20'));
  await world.click(100);
  expect(noticeIn(world)).toBe('The game has not started');
  await world.seek(at('27:06'));
  await world.play(15);
  await world.click();
  expect(noticeIn(world)).toContain('The game is over');
});

it("does not tell a video's second game from the first one's data", async () => {
  const world = await watching({
    stretches: [live('27:00'), { kind: 'draft', seconds: 600, gameOf: GAME_2 }],
  });
  await world.click(at('26:00'));
  await world.play(4);
  await world.seek(at('42:00'));
  await world.play(4);
  await world.click();
  expect([finderWords(world.state().phase).what, world.card()]).toEqual([
    'Which game is this part?',
    undefined,
  ]);
  await world.choose(2);
  expect([world.card().gameId, world.clock()]).toEqual([GAME_2, '05:04']);
  await world.click(at('25:00'));
  expect(world.card()).toMatchObject({ gameId: GAME_1, headline: 'Baron, then four for one' });
});

it('tells what was skipped since the last card, and nothing twice', async () => {
  const world = await watching();
  await world.click(at('5:00'));
  await world.click(at('25:00'));
  expect(textOf(world)).toMatch(/took Baron.*first blood at 10:13.*Since 05:00/);
  await world.click(at('25:10'));
  expect(world.clock()).toBe('25:10');
  expect(textOf(world)).not.toMatch(/took Baron|first blood/);
});
