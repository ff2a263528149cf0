import { expect, test } from 'vitest';
import { scriptVideo } from './video-script';

const script = scriptVideo(
  'first',
  {
    gameStart: 100,
    stretches: [
      { kind: 'live', seconds: 100 },
      { kind: 'pause', seconds: 100 },
      { kind: 'advert', seconds: 100 },
      { kind: 'replay', seconds: 100, from: 20, clock: 'hidden' },
      { kind: 'live', seconds: 100 },
      { kind: 'live', seconds: 100, from: 900 },
      { kind: 'draft', seconds: 100, gameOf: 'second' },
    ],
  },
  (videoId) => ({ first: 1000, second: 2000 })[videoId],
);

test.each([
  [50, 'draft', 'first', 0, false],
  [150, 'live', 'first', 50, true],
  [250, 'pause', 'first', 100, true],
  [350, 'advert', 'first', 100, false],
  [450, 'replay', 'first', 70, false],
  [550, 'live', 'first', 250, true],
  [650, 'live', 'first', 950, true],
  [750, 'draft', 'second', 0, false],
  [850, 'live', 'second', 50, true],
  [2810, 'after-game', 'second', 2000, false],
])('at %i s the video shows %s', (time, kind, gameOf, gameTime, showsClock) => {
  expect(script.sceneAt(time)).toEqual({ kind, gameOf, gameTime, showsClock, showsScore: showsClock });
});
