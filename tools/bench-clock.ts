import { existsSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { cpus } from 'node:os';
import { dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { PNG } from 'pngjs';
import { createWorker, OEM, PSM } from 'tesseract.js';
import { PUBLIC_DIR } from '../cli/bundle-on-disk';
import { loadClockReader } from '../cli/clock';
import { cutOut, stripOf } from '../lib/screen/frame';
import { CLOCK_MODEL_PATH } from '../lib/screen/model';
import {
  hasFfmpeg,
  highDefinition,
  loadFrames,
  scaledTo,
  score,
  secondsOf,
  withClock,
  withoutClock,
  type LabelledFrame,
} from './clock-frames';

const PASSES = 10;
const BOX_MARGIN = 3;

const { filter } = parseArgs({ options: { filter: { type: 'string', default: 'bicubic' } } }).values;
const folder = join(process.env.SIDECASTER_DATA ?? join(import.meta.dirname, '../../shared/data'), 'frames');
if (!existsSync(folder) || !hasFfmpeg) {
  console.error(hasFfmpeg ? `No frames in ${folder}: set SIDECASTER_DATA.` : 'The benchmark needs ffmpeg.');
  process.exit(1);
}

const read = loadClockReader();
const frames = loadFrames(folder);
const [clocks, others] = [withClock(frames), withoutClock(frames)];

function reportAccuracy(): void {
  const rows: [string, LabelledFrame[]][] = [
    ['720p and above', highDefinition(clocks)],
    ['Downscaled to 480p', scaledTo(clocks, 480, filter)],
    ['Downscaled to 360p', scaledTo(clocks, 360, filter)],
    ['Real frames under 720p', clocks.filter(({ frame }) => frame.height < 720)],
    ['No clock', [...others, ...scaledTo(others, 480, filter), ...scaledTo(others, 360, filter)]],
  ];
  for (const [name, group] of rows) {
    const { exact, wrong, refused } = score(read, group);
    const share = ((100 * exact) / group.length).toFixed(1);
    console.log(`${name.padEnd(24)}${exact}/${group.length} (${share}%), ${wrong.length} wrong`);
    if (wrong.length > 0) console.log(`  wrong: ${wrong.join(' ')}`);
    if (refused.length > 0) console.log(`  refused: ${refused.join(' ')}`);
  }
}

/** The labelled box, dark on light as Tesseract prefers. */
function tightBox({ frame, clockBox }: LabelledFrame): Buffer {
  const [left, top, right, bottom] = clockBox!;
  const { rgba, width, height } = cutOut(frame, {
    x: Math.round(left * frame.width) - BOX_MARGIN,
    y: Math.round(top * frame.height) - BOX_MARGIN,
    width: Math.round((right - left) * frame.width) + 2 * BOX_MARGIN,
    height: Math.round((bottom - top) * frame.height) + 2 * BOX_MARGIN,
  });
  const png = new PNG({ width, height });
  png.data.set(rgba.map((value, index) => (index % 4 === 3 ? value : 255 - value)));
  return PNG.sync.write(png);
}

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1]!;

/** The two take turns on each frame, so that they meet the same load. The first pass only warms them up. */
async function reportSpeed(): Promise<void> {
  const data = dirname(createRequire(import.meta.url).resolve('@tesseract.js-data/eng/package.json'));
  const tesseract = await createWorker('eng', OEM.LSTM_ONLY, {
    langPath: join(data, '4.0.0_best_int'),
    cacheMethod: 'none',
  });
  await tesseract.setParameters({
    tessedit_char_whitelist: '0123456789:',
    tessedit_pageseg_mode: PSM.SINGLE_LINE,
    user_defined_dpi: '70',
  });
  const inputs = highDefinition(clocks).map((labelled) => ({ ...labelled, box: tightBox(labelled) }));
  const [ours, theirs]: [number[], number[]] = [[], []];
  let exact = 0;
  for (let pass = 0; pass <= PASSES; pass++)
    for (const { frame, box, seconds } of inputs) {
      const start = performance.now();
      read(stripOf(frame));
      const between = performance.now();
      const { text } = (await tesseract.recognize(box)).data;
      if (pass === 0) {
        exact += Number(secondsOf(text) === seconds);
        continue;
      }
      theirs.push(performance.now() - between);
      ours.push(between - start);
    }
  await tesseract.terminate();
  console.log(`Reader                  ${median(ours).toFixed(2)} ms a frame (median of ${ours.length})`);
  console.log(`tesseract.js, tight box ${median(theirs).toFixed(2)} ms, ${exact}/${inputs.length} exact`);
  console.log(`Ratio                   ${(median(ours) / median(theirs)).toFixed(2)}`);
}

console.log(`${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.version}; ${filter} downscaling`);
reportAccuracy();
console.log(
  `Weights                 ${Math.ceil(statSync(join(PUBLIC_DIR, CLOCK_MODEL_PATH)).size / 1000)} KB`,
);
await reportSpeed();
