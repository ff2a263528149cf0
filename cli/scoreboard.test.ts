import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { afterAll, expect, it, vi } from 'vitest';
import { cutOut } from '../lib/screen/frame';
import { frameShowing, frameWithBar, USUAL_BAR } from '../tests/fake-frame';
import { scoreboardCommand } from './scoreboard';

const folder = mkdtempSync(join(tmpdir(), 'scoreboard-'));
const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
afterAll(() => rmSync(folder, { recursive: true }));

function save(name, { rgba, width, height }) {
  writeFileSync(join(folder, name), PNG.sync.write({ data: Buffer.from(rgba), width, height }));
  return join(folder, name);
}

function run(...files) {
  write.mockClear();
  return scoreboardCommand().parseAsync(files, { from: 'user' });
}
const printed = () => write.mock.calls.map(([line]) => JSON.parse(line));

const frame = frameWithBar(USUAL_BAR, 720);
const unread = { tag: null, kills: null, gold: null, towers: null };

it.each([
  ['a whole frame', frame],
  ['the top of one', cutOut(frame, { x: 0, y: 0, width: 1280, height: 72 })],
  ['its top centre, zoomed in', cutOut(frame, { x: 240, y: 0, width: 800, height: 500 })],
])('prints the clock and both sides of %s', async (_, picture) => {
  const file = save('bar.png', picture);
  await run(file);
  const blue = { tag: 'FNC', kills: 12, gold: 48100, towers: 5 };
  expect(printed()).toEqual([
    { file, clock: '23:46', blue, red: { tag: 'T1', kills: 7, gold: 39600, towers: 2 } },
  ]);
});

it.each([
  ['a blank frame', frameShowing('', 360)],
  ['a single pixel', cutOut(frame, { x: 0, y: 0, width: 1, height: 1 })],
  [
    'a cropped countdown',
    cutOut(frameShowing('07:45', 720, { size: 0.035 }), { x: 40, y: 0, width: 1200, height: 720 }),
  ],
])('prints nulls for %s, though another file is missing', async (_, picture) => {
  const [missing, file] = [join(folder, 'missing.png'), save('none.png', picture)];
  await expect(run(missing, file)).rejects.toThrow(`Cannot read ${missing}: no such file`);
  expect(printed()).toEqual([{ file, clock: null, blue: unread, red: unread }]);
});
