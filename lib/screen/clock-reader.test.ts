import { expect, it } from 'vitest';
import model from '../../public/clock/model.json';
import { guessesOf } from './reading';
import { createClockReader } from './clock-reader';
import { frameShowing } from '../../tests/fake-frame';
import { stripOf } from './frame';

const reader = createClockReader(model);
const read = (...drawing) => reader(stripOf(frameShowing(...drawing)));

it.each([
  ['05:24', 324],
  ['00:00', 0],
  ['17:38', 1058],
  ['61:09', 3669],
])('reads %s at every usual size', (text, seconds) => {
  for (const height of [480, 720, 1080, 2160]) expect(read(text, height).seconds).toBe(seconds);
});

it('reads a clock with no leading zero, though in these thin strokes it may want a second frame', () => {
  for (const height of [480, 720, 1080])
    expect(guessesOf(read('5:24', height).digits, 1)[0].seconds).toBe(324);
});

it.each([
  { size: 0.008, y: 0.05 },
  { size: 0.02, y: 0.025 },
  { size: 0.016, y: 0.115 },
])('finds a clock placed at %o', (place) => {
  expect(read('23:46', 1080, place).seconds).toBe(1426);
});

it.each([
  ['nothing', '', {}],
  ['a number', '1234', {}],
  ['a score', '12-10', {}],
  ['a time with hours', '1:02:03', {}],
  ['a large countdown', '07:45', { size: 0.04 }],
])('accepts no clock from %s', (_, text, place) => {
  expect(read(text, 720, place).seconds).toBeNull();
});

it('survives a frame too small to have a strip', () => {
  expect(read('', 1).seconds).toBeNull();
});

it('refuses pixels that are not the clock region', () => {
  expect(() => reader({ rgba: new Uint8Array(400), frameWidth: 1280, frameHeight: 720 })).toThrow('205x101');
});

it('asks its second networks only about what the first refuse', () => {
  const never = { presence: 2, digits: 2 };
  const refusing = (networks) => ({ ...networks, accept: { sharp: never, blurred: never } });
  const secondsBy = (networks) => createClockReader(networks)(stripOf(frameShowing('17:38', 720))).seconds;
  expect(secondsBy({ ...model, second: null })).toBe(1058);
  expect(secondsBy(refusing(model))).toBe(1058);
  expect(secondsBy({ ...refusing(model), second: refusing(model.second) })).toBeNull();
});
