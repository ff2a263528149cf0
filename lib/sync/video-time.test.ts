import { expect, it } from 'vitest';
import { emptySyncMap } from './sync-map';
import { videoTimeOf } from './video-time';

const timeOf = (...question) => videoTimeOf(...question)?.time ?? null;

const mapOf = (...stretches) => ({
  stretches: stretches.map(([start, end, offset, kind = 'running']) => ({ kind, start, end, offset })),
  corrections: [],
});

it('knows nothing of an unseen video', () => {
  expect(timeOf(emptySyncMap(), 600, 0)).toBeNull();
});

it('reaches a few minutes back from one frame, and hardly forwards', () => {
  const map = mapOf([1000, 1000, -400]);
  expect(timeOf(map, 570, 1000)).toBe(970.5);
  expect(timeOf(map, 100, 1000)).toBeNull();
  expect(timeOf(map, 630, 1000)).toBeNull();
});

it('goes to the live play, not its replay', () => {
  expect(timeOf(mapOf([1000, 1060, -400], [1061, 1080, -450], [1081, 1100, -400]), 620, 1070)).toBe(1020.5);
});

it('uses the offset on each side of a pause', () => {
  const map = mapOf([1000, 1060, -400], [1060.5, 1200, -400.5, 'frozen'], [1200.5, 1260, -540]);
  expect([650, 670].map((seconds) => timeOf(map, seconds, 1250))).toEqual([1050.5, 1210.5]);
});

it('gives nothing for play that was cut out', () => {
  expect(timeOf(mapOf([0, 30, 300], [30.5, 60, 600]), 500, 50)).toBeNull();
});

it('stays in the game being watched', () => {
  const map = mapOf([1000, 1060, -400], [4600, 4660, -4000]);
  expect([1050, 4650].map((near) => timeOf(map, 620, near))).toEqual([1020.5, 4620.5]);
});

it('follows a typed time', () => {
  const map = { ...mapOf([1000, 1060, -400]), corrections: [{ videoTime: 1060, gameSeconds: 780 }] };
  expect(timeOf(map, 770, 1060)).toBe(1050);
});

it('is sure only of video that was seen, or that lies between equal offsets', () => {
  const isSure = (map) => videoTimeOf(map, 570, 1000).isSure;
  const seen = [
    [[900, 1000, -400]],
    [
      [900, 900, -400],
      [1000, 1000, -400],
    ],
    [[1000, 1000, -400]],
    [
      [700, 700, -200],
      [1000, 1000, -400],
    ],
  ];
  expect(seen.map((stretches) => isSure(mapOf(...stretches)))).toEqual([true, true, false, false]);
});
