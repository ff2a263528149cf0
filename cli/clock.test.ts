import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import jpeg from 'jpeg-js';
import { PNG } from 'pngjs';
import { afterAll, afterEach, expect, it, vi } from 'vitest';
import { frameShowing } from '../tests/fake-frame';
import { clockCommand } from './clock';

const folder = mkdtempSync(join(tmpdir(), 'clock-'));
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => vi.restoreAllMocks());

function save(name, bytes) {
  writeFileSync(join(folder, name), bytes);
  return join(folder, name);
}

function image(text) {
  const { rgba, width, height } = frameShowing(text, 720);
  return { data: Buffer.from(rgba), width, height };
}

async function run(...files) {
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  const error = await clockCommand()
    .parseAsync(files, { from: 'user' })
    .then(
      () => null,
      ({ message }) => message,
    );
  return { output: write.mock.calls.map(([text]) => text).join(''), error };
}

const png = PNG.sync.write(image('05:24'));
const jpg = jpeg.encode(image('61:09'), 90).data;

it('prints a line for each image, whatever its extension', async () => {
  const files = [save('a.png', png), save('jpeg.png', jpg), save('blank.png', PNG.sync.write(image('')))];
  const output = `${files[0]}\t05:24\n${files[1]}\t61:09\n${files[2]}\tnone\n`;
  expect(await run(...files)).toEqual({ output, error: null });
});

it.each([
  ['no such file', join(folder, 'missing.png')],
  ['it is a folder', folder],
  ['the file is empty', save('empty.png', '')],
  ['not a PNG or JPEG image', save('text.png', 'hello')],
  ['the PNG is damaged', save('cut.png', png.subarray(0, 200))],
  ['the JPEG is damaged', save('cut.jpg', jpg.subarray(0, 900))],
])('says "%s" on one line and still reads the other files', async (cause, bad) => {
  const good = save('good.png', png);
  const { output, error } = await run(bad, good);
  expect(output).toBe(`${good}\t05:24\n`);
  expect(error).toContain(`${bad}: ${cause}`);
  expect(error).not.toContain('\n');
});
