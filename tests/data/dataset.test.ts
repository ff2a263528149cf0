import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { readFrame } from '../../cli/clock';
import { buildDataset } from '../../cli/dataset/build';
import { readCaptions } from '../../cli/dataset/captions';
import { linearize } from '../../cli/dataset/linearize';
import { rebuildRecords } from '../../cli/dataset/rebuild-record';
import { findRecordedGame } from '../../cli/dataset/recorded-game';
import { readText } from '../../cli/dataset/text-file';
import { runSystems } from '../../cli/eval/run';
import { findGameFiles } from '../../cli/riot-files';
import { jsonIn, jsonLinesIn, scratchFolder } from '../scratch';
import { dataPath, describeWith } from '../shared-data';
import { hasFfmpeg, secondsOf } from '../../tools/clock-frames';

const { fresh } = scratchFolder();
const captions = dataPath('captions/lck-2025.en.srt.gz');

async function filesOf(folder, id) {
  return (await findGameFiles(dataPath('matches', folder))).find(([path]) => path.includes(id));
}

async function build(sources, options) {
  const out = fresh();
  await buildDataset(sources, { captions, out, seed: 1, parallel: 1, ...options });
  return { out, examples: jsonLinesIn(out, 'examples.jsonl') };
}

// The captions, clips and timelines are of different games, so these prove the readers only.
describeWith('the reference data and ffmpeg', hasFfmpeg && existsSync(captions), 'real files', () => {
  it('keeps every spoken cue of a whole broadcast', async () => {
    const text = readText(captions);
    const spoken = text
      .split('\n\n')
      .map((cue) => cue.split('\n').slice(2).join(' '))
      .map((words) => words.replace(/\[.*?\]|>>|\s/g, ''))
      .filter(Boolean);
    const segments = await readCaptions(text, captions);
    expect(spoken.length).toBeGreaterThan(9000);
    expect(segments.map(({ text }) => text.replaceAll(' ', ''))).toEqual(spoken);
  });

  it.each([
    ['worlds-2018', 'TRLH4_1002520047'],
    ['patches-v5', 'ESPORTSTMNT03_2102309'],
  ])('gives an example a minute for a game of %s', async (folder, id) => {
    const sources = await filesOf(folder, id);
    const { records } = await findRecordedGame(sources);
    const { examples } = await build(sources, { start: '45:00' });
    const minuteOf = ({ timestamp }) => Math.floor(timestamp / 60_000);
    expect(examples.map(({ record }) => minuteOf(record))).toEqual([...new Set(records.map(minuteOf))]);
    for (const { record, linearized } of examples) {
      expect(records).toContainEqual(record);
      expect(linearized).toMatch(/^[A-Z]+\|type \d+\|timestamp( [^ |]*\|\w+)+$/);
    }
  });

  it('aligns a clip by its clock and takes its frame', async () => {
    const clip = jsonIn(dataPath('clips/clips.json')).find(({ file }) => file.endsWith('sf-g4.mp4'));
    const sources = await filesOf('worlds-2018', 'TRLH2_2002860105');
    const { out, examples } = await build(sources, { video: dataPath('clips', clip.file) });
    expect(examples).toHaveLength(1);
    const [{ record, videoTime, image }] = examples;
    expect(Math.abs(secondsOf(clip.firstClock) + videoTime - record.timestamp / 1000)).toBeLessThan(1.5);
    expect(readFrame(join(out, image))).toMatchObject({ width: clip.width, height: clip.height });
  });

  it("rebuilds Riot's records from the game model, but for the kinds of ward that it merges", async () => {
    const { game, records } = await findRecordedGame(await filesOf('worlds-2018', 'TRLH4_1002520047'));
    const textsOf = (list) => list.map((record) => linearize(record).replace(/ \w+\|wardType/, '')).sort();
    expect(textsOf(rebuildRecords(game.events))).toEqual(textsOf(records));
  });

  it("finds the raw code in each of the paper's three generated lines, and in no caster's", async () => {
    const out = fresh();
    await runSystems([dataPath('clips/paper-examples.json')], { out, seed: 1, parallel: 1 });
    expect(jsonIn(out, 'summary.json').mistakes).toMatchObject([
      { system: 'caster', count: 3, leaks: 0 },
      { system: 'published', count: 3, leaks: 3 },
    ]);
  });
});
