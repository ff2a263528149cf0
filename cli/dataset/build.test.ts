import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { formatClock } from '../../lib/match/clock';
import { frameShowing } from '../../tests/fake-frame';
import { stripOf } from '../../lib/screen/frame';
import { hasFfmpeg } from '../../tools/clock-frames';
import { madeUpRiotGame, riot } from '../../tests/games';
import { jsonLinesIn, printed, scratchFolder, srtOf } from '../../tests/scratch';
import { describeWith } from '../../tests/shared-data';
import { startProviderStandIn, TEXT_MODEL } from '../../tests/stand-ins/provider';
import { loadClockReader, readFrame } from '../clock';
import { buildDataset } from './build';
import { cutsOf, splitDataset } from './split';

const { fresh, save } = scratchFolder();

/** A line every two seconds, which says when it begins. */
const captions = save(
  'captions.srt',
  srtOf(Array.from({ length: 400 }, (_, line) => [line * 2000, line * 2000 + 2000, `said at ${line * 2}`])),
);
const wards = Array.from({ length: 30 }, (_, index) =>
  riot.event(formatClock(index * 10 + 1), 'WARD_PLACED', { creatorId: 1, wardType: 'CONTROL_WARD' }),
);
const riotGame = madeUpRiotGame([
  ...wards,
  ...[riot.kill('2:05', 1, 6), riot.kill('2:15', 7, 2), riot.monster('4:25', 2, 'DRAGON', 'FIRE_DRAGON')],
  riot.event('5:30', 'LEVEL_UP', { participantId: 1, level: 6 }),
]);
const game = save('game.json', riotGame);

async function build(options, source = game) {
  const out = fresh();
  await buildDataset([source], { captions, out, seed: 1, parallel: 2, ...options });
  return { out, examples: jsonLinesIn(out, 'examples.jsonl') };
}
const timesIn = async (options) => (await build(options)).examples.map(({ record }) => record.timestamp);

describe('with --start', () => {
  it("gives each minute one of the paper's events, with the caption that begins next", async () => {
    const { examples } = await build({ start: '1:00' });
    expect(examples.map(({ record }) => Math.floor(record.timestamp / 60_000))).toEqual([0, 1, 2, 3, 4]);
    for (const { record, linearized, commentary, image } of examples) {
      expect(commentary).toBe(`said at ${60 + record.timestamp / 1000 + 1}`);
      expect(linearized).toContain(`${record.timestamp}|timestamp`);
      expect(image).toBeNull();
    }
    expect(printed('log')).toMatch(/Total +5 +100.0%/);
  });

  it('draws by the seed', async () => {
    const first = await timesIn({ start: '0:00' });
    expect(await timesIn({ start: '0:00' })).toEqual(first);
    expect(await timesIn({ start: '0:00', seed: 2 })).not.toEqual(first);
  });

  it('keeps every key event as well when asked', async () => {
    const wanted = new Set([...(await timesIn({ start: '0:00' })), 125_000, 135_000, 265_000]);
    expect(new Set(await timesIn({ start: '0:00', keepKeyEvents: true }))).toEqual(wanted);
  });

  it('leaves out the events after the last caption', async () => {
    expect(await timesIn({ start: '11:19' })).toHaveLength(2);
    expect(printed('warn')).toContain('come after the last caption');
  });

  it.each([
    ['Fyn, surely, goes down here.', 'Fyn, surely, goes down here.'],
    ['Fyn surely goes down here, as Baron spawns.', 'fyn surely goes down here'],
    ['Sure! Please send me the commentary that you want fixed.', 'fyn surely goes down here'],
  ])('takes a repair only if it keeps the words: %s', async (reply, commentary) => {
    const server = await startProviderStandIn({ key: null, reply });
    onTestFinished(server.close);
    const { examples } = await build({
      start: '0:00',
      repair: true,
      model: TEXT_MODEL,
      address: server.origin,
      captions: save('one.srt', srtOf([[59_000, 60_000, 'fyn surely goes down here']])),
    });
    expect(examples).toMatchObject([{ commentary, caption: 'fyn surely goes down here' }]);
  });

  it.each([
    [{}, 'Give --start, or a --video'],
    [{ start: '20:00' }, 'The captions end before the game begins'],
    [{ start: '0:00', captions: 'missing.srt' }, 'no file missing.srt'],
    [{ start: '0:00', repair: true }, 'needs a model'],
    [{ start: '0:00', game: 2 }, '--game is only used without --start'],
  ])('names what is wrong with %j', async (options, cause) => {
    await expect(build(options)).rejects.toThrow(cause);
  });
});

describeWith('ffmpeg', hasFfmpeg, 'a rendered video with a pause', () => {
  // Four seconds with no clock, then play from 10:00, which stands at 10:12 for ten seconds more.
  const clockAt = (second) => 596 + Math.min(second, Math.max(16, second - 10));
  const kills = [riot.kill('3:00', 3, 8), riot.kill('10:04.5', 1, 6), riot.kill('10:21.5', 7, 2)];
  const source = save('paused.json', madeUpRiotGame(kills));
  const withinASecondOf = (seconds) => expect.toSatisfy((read) => Math.abs(read - seconds) <= 1);

  it('is aligned by its clock, where a fixed offset goes wrong', async () => {
    const frames = Array.from({ length: 42 }, (_, second) =>
      frameShowing(second < 4 ? '' : formatClock(clockAt(second)), 720),
    );
    const video = save('game.mp4', '');
    const command = '-v error -y -f rawvideo -pix_fmt gray -s 1280x720 -r 1 -i - -r 2 -preset ultrafast';
    const input = Buffer.concat(frames.map(({ rgba }) => Uint8Array.from(new Uint32Array(rgba.buffer))));
    execFileSync('ffmpeg', [...command.split(' '), '-pix_fmt', 'yuv420p', video], { input });
    const read = loadClockReader();
    async function aligned(options) {
      const { out, examples } = await build({ video, keepKeyEvents: true, ...options }, source);
      return examples.map(({ commentary, image }) => [
        read(stripOf(readFrame(join(out, image)))).seconds,
        commentary,
      ]);
    }

    expect(await aligned({})).toEqual([
      [withinASecondOf(604), 'said at 10'],
      [withinASecondOf(621), 'said at 36'],
    ]);
    expect(printed('warn')).toContain('shows 2 of 3 events');
    expect(await aligned({ start: '-9:56' })).toEqual([
      [withinASecondOf(604), 'said at 10'],
      [612, 'said at 26'],
    ]);
  });

  it('names a file that is no video', async () => {
    await expect(build({ video: save('notes.mp4', 'text') })).rejects.toThrow(/cannot read .*notes\.mp4/);
  });
});

describe('split', () => {
  it('cuts between games, nearest to 8:1:1', () => {
    expect(cutsOf(Array(120).fill(29))).toEqual([96, 108]);
    expect(cutsOf([70, 10, 5, 5, 10])).toEqual([2, 4]);
    expect(cutsOf([1, 1, 500])).toEqual([1, 2]);
  });

  it('orders the games by their dates', async () => {
    const folders = [];
    for (const day of [3, 1, 4, 2]) {
      const match = { ...riotGame.match, gameId: day, gameCreation: Date.UTC(2018, 9, day) };
      folders.push((await build({ start: '0:00' }, save('dated.json', { ...riotGame, match }))).out);
    }
    const out = fresh();
    splitDataset(folders, { out });
    const gamesIn = (part) => [...new Set(jsonLinesIn(out, `${part}.jsonl`).map(({ game }) => game))];
    expect(['train', 'validation', 'test'].map(gamesIn)).toEqual([
      ['TEST1_1', 'TEST1_2'],
      ['TEST1_3'],
      ['TEST1_4'],
    ]);
    expect(readFileSync(join(out, 'test.jsonl'))).toEqual(readFileSync(join(folders[2], 'examples.jsonl')));
    expect(() => splitDataset([...folders, folders[0]], { out })).toThrow('TEST1_3 is given twice');
    expect(() => splitDataset(folders.slice(2), { out })).toThrow('three games or more');
  });
});
