import jpeg from 'jpeg-js';
import { expect, it } from 'vitest';
import clockModel from '../../public/clock/model.json';
import model from '../../public/scoreboard/model.json';
import { frameWithBar, USUAL_BAR } from '../../tests/fake-frame';
import { barOf, cutOut } from './frame';
import { createScoreboardReader } from './scoreboard-reader';
import { scoreboardRegionOf } from './scoreboard-region';

const reader = createScoreboardReader(model);
const read = (bar, height = 720) => reader(barOf(frameWithBar(bar, height)));

const blue = { tag: 'FNC', kills: 12, gold: 48100, towers: 5 };
const red = { tag: 'T1', kills: 7, gold: 39600, towers: 2 };
const unread = { tag: null, kills: null, gold: null, towers: null };

it.each([720, 1080, 2160])('reads a bar at %ip', (height) => {
  expect(read(USUAL_BAR, height)).toEqual({ blue, red });
});

it('reads the region after JPEG, as the panel gets it', () => {
  const { rgba, width, height } = cutOut(frameWithBar(USUAL_BAR, 720), scoreboardRegionOf(1280, 720));
  const { data } = jpeg.decode(jpeg.encode({ data: rgba, width, height }, 92).data);
  expect(reader({ rgba: data, frameWidth: 1280, frameHeight: 720 })).toEqual({ blue, red });
});

it('passes over the lead, the grubs and the records', () => {
  const chip = ['+8.5K', '', { size: 0.012, x: 0.14, y: 0.05 }];
  const grubs = ['4', '1', { size: 0.012, x: 0.06, y: 0.075 }];
  const records = ['5-3', '1-7', { size: 0.011, x: 0.36, y: 0.048 }];
  expect(read({ ...USUAL_BAR, chip, grubs, records })).toEqual({ blue, red });
});

it('gives no gold that no game could have', () => {
  const gold = ['48.1K', '9.6K', USUAL_BAR.gold[2]];
  expect(read({ ...USUAL_BAR, gold })).toEqual({
    blue: { ...blue, gold: null },
    red: { ...red, gold: null },
  });
});

it.each([
  ['a clock alone', {}, 720],
  ["a series' score", { kills: USUAL_BAR.kills, tag: USUAL_BAR.tag }, 720],
  ['a frame too small to have a bar', USUAL_BAR, 1],
])('reads nothing from %s', (_, bar, height) => {
  expect(read(bar, height)).toEqual({ blue: unread, red: unread });
});

it("refuses pixels that are not the bar's region", () => {
  expect(() => reader({ rgba: new Uint8Array(400), frameWidth: 1280, frameHeight: 720 })).toThrow('896x58');
});

it("keeps both readers' weights within 1.5 MB", () => {
  expect(JSON.stringify([model, clockModel]).length).toBeLessThanOrEqual(1_500_000);
});
