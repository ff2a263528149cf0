import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { PNG } from 'pngjs';
import { PUBLIC_DIR } from '../cli/bundle-on-disk';
import { loadClockReader } from '../cli/clock';
import { loadScoreboardReader } from '../cli/scoreboard';
import { barOf, cutOut } from '../lib/screen/frame';
import { CLOCK_MODEL_PATH } from '../lib/screen/model';
import { SCOREBOARD_MODEL_PATH } from '../lib/screen/scoreboard-reader';
import { scoreboardRegionOf } from '../lib/screen/scoreboard-region';
import { readStill } from '../lib/screen/still';
import { hasFfmpeg } from './clock-frames';
import {
  barsAt,
  HALVES,
  hasKillsAndGold,
  linesOf,
  loadBars,
  scoreBars,
  SIDES,
  type LabelledBar,
} from './scoreboard-frames';

interface PeerReading {
  ms: number;
  words: { text: string; x: number }[];
}

const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

const { half, python } = parseArgs({
  options: { half: { type: 'string' }, python: { type: 'string' } },
}).values;
const halves = HALVES.filter((name) => name === (half ?? name));
const data = process.env.SIDECASTER_DATA ?? join(import.meta.dirname, '../../shared/data');
if (halves.length === 0) fail(`--half is ${HALVES.join(' or ')}.`);
if (!existsSync(join(data, 'scoreboards'))) fail(`No scoreboards in ${data}: set SIDECASTER_DATA.`);
if (!hasFfmpeg) fail('The benchmark needs ffmpeg.');

const readers = { clock: loadClockReader(), scoreboard: loadScoreboardReader() };

/** The peer gets the bar's region too, or all the width of a picture that is zoomed in. */
function readByPeer(bars: LabelledBar[], interpreter: string): PeerReading[] {
  const folder = mkdtempSync(join(tmpdir(), 'bars-'));
  const files = bars.map((bar, index) => {
    const { width, height } = bar.frame;
    const isZoomed = width / height < 1.7;
    const region = isZoomed
      ? { x: 0, y: 0, width, height: height >> 2 }
      : scoreboardRegionOf(width, linesOf(bar));
    const cut = cutOut(bar.frame, region);
    const png = new PNG({ width: cut.width, height: cut.height });
    png.data.set(cut.rgba);
    writeFileSync(join(folder, `${index}.png`), PNG.sync.write(png));
    return join(folder, `${index}.png`);
  });
  const run = spawnSync(interpreter, [join(import.meta.dirname, 'ppocr.py'), ...files], { encoding: 'utf8' });
  rmSync(folder, { recursive: true });
  if (run.status !== 0)
    fail(`PP-OCR did not run: ${run.error?.message ?? run.stderr.trim().split('\n').at(-1)}`);
  return run.stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** Generous to the peer, which cannot say what a number means: any number on the right side will do. */
function peerFinds(bar: LabelledBar, { words }: PeerReading): boolean {
  return SIDES.every((side) => {
    const near = words.filter(({ x }) => (side === 'blue' ? x < 0.52 : x > 0.48));
    const text = near.map((word) => word.text.replace(',', '.').replaceAll('O', '0')).join(' ');
    const { kills, gold } = bar[side]!;
    return text.includes((gold! / 1000).toFixed(1)) && text.split(/[^\d.:]+/).includes(`${kills}`);
  });
}

/** Processor time, as for the peer, so that other work on the machine counts against neither. */
function millisecondsFor({ frame }: LabelledBar): number {
  const [bar, before] = [barOf(frame), process.cpuUsage()];
  readers.scoreboard(bar);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function report(name: string, bars: LabelledBar[]): void {
  if (bars.length === 0) return;
  const score = scoreBars(
    bars,
    bars.map(({ frame }) => readStill(frame, readers)),
  );
  console.log(`  ${name}, ${bars.length} pictures`);
  const { killsAndGold, ...fields } = score;
  for (const [field, { exact, labelled, unread, wrong }] of Object.entries(fields)) {
    console.log(`    ${field.padEnd(14)}${exact}/${labelled} exact, ${unread} null, ${wrong.length} wrong`);
    for (const fault of wrong) console.log(`      ${fault}`);
  }
  console.log(`    both sides    kills and gold exact in ${killsAndGold.exact}/${killsAndGold.labelled}`);
  console.log(
    `    no bar        ${bars.filter(({ blue }) => !blue).length} pictures, in which any value is wrong`,
  );
  const whole = bars.filter((bar) => bar.blue && Math.abs(bar.frame.height / linesOf(bar) - 1) < 0.03);
  if (whole.length > 0)
    console.log(`    time          ${mean(whole.map(millisecondsFor)).toFixed(0)} ms a frame`);
  const scored = bars.filter(hasKillsAndGold);
  if (!python || scored.length === 0) return;
  const peer = readByPeer(scored, python);
  const found = scored.filter((bar, index) => peerFinds(bar, peer[index]!)).length;
  console.log(
    `    PP-OCRv4      kills and gold found in ${found}/${scored.length}, ${mean(peer.map(({ ms }) => ms)).toFixed(0)} ms a frame`,
  );
}

const kilobytes = (path: string) => Math.ceil(statSync(join(PUBLIC_DIR, path)).size / 1000);
console.log(`${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.version}`);
console.log(
  `Weights: scoreboard ${kilobytes(SCOREBOARD_MODEL_PATH)} KB, clock ${kilobytes(CLOCK_MODEL_PATH)} KB`,
);
if (!python) console.log('To compare with PP-OCRv4, pass --python <one that has rapidocr-onnxruntime>.');
for (const name of halves) {
  const bars = loadBars(data, name);
  console.log(`The ${name} layouts`);
  for (const lines of [1080, 720, 480, 360]) report(`At ${lines}p`, barsAt(bars, lines));
  report(
    'Smaller than 720p as found',
    bars.filter((bar) => linesOf(bar) < 719),
  );
}
