import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { PACKAGE_ROOT } from '../../cli/package-root';
import { madeUpRiotGame, riot } from '../../tests/games';
import { srtOf } from '../../tests/scratch';
import { buildCli } from './build-cli';
import { librariesIn } from './libraries';

// A build outside the checkout, where it can reach no node_modules. `npm run test:install` really installs it.
const folder = mkdtempSync(join(tmpdir(), 'sidecaster-'));
let built;
beforeAll(async () => {
  built = await buildCli(join(folder, 'dist'));
  for (const name of ['package.json', 'public'])
    cpSync(join(PACKAGE_ROOT, name), join(folder, name), { recursive: true });
  const { match, timeline } = madeUpRiotGame([riot.kill('10:00', 1, 6)]);
  writeFileSync(join(folder, 'match.json'), JSON.stringify(match));
  writeFileSync(join(folder, 'timeline.json'), JSON.stringify(timeline));
});
afterAll(() => rmSync(folder, { recursive: true }));

const GAME = ['match.json', 'timeline.json'];

async function sidecaster(args, env = {}) {
  const options = { cwd: folder, env: { ...process.env, ...env } };
  return (await promisify(execFile)(process.execPath, ['dist/sidecaster.js', ...args], options)).stdout;
}

/** Node's coverage report names each file that was run. */
async function filesLoadedBy(...args) {
  const reports = mkdtempSync(join(folder, 'coverage-'));
  await sidecaster(args, { NODE_V8_COVERAGE: reports });
  const loaded = readdirSync(reports)
    .flatMap((report) => JSON.parse(readFileSync(join(reports, report), 'utf8')).result)
    .map(({ url }) => basename(url));
  return Object.entries(built.outputs)
    .filter(([path]) => loaded.includes(basename(path)))
    .map(([, output]) => output);
}

const nameOf = (library) => library.split('node_modules/').at(-1);

test('explain loads no other verb, and none of their libraries', async () => {
  const files = await filesLoadedBy('explain', 'https://youtu.be/xZLFVV2qxQQ', '--at', '25:00', '--json');
  const sources = files.flatMap(({ inputs }) => Object.keys(inputs));
  const ofOtherVerbs =
    /^(cli\/(check\.|find\.|clock|scoreboard|index-|dataset|eval|train)|lib\/(screen|engines|take\/guard\/judge))/;
  expect(sources).toContain('cli/explain.ts');
  expect(sources.filter((source) => ofOtherVerbs.test(source))).toEqual([]);
  const itsOwn = /^(commander|zod|intl-messageformat|@formatjs\/.*|wordlist-english)$/;
  expect(
    librariesIn(files)
      .map(nameOf)
      .filter((name) => !itsOwn.test(name)),
  ).toEqual([]);
});

test('the help lists every verb, and a misspelt one is corrected', async () => {
  const listed = (await sidecaster(['--help'])).match(/(?<=^ {2})[a-z]+/gm);
  expect(listed).toEqual(
    expect.arrayContaining(['explain', 'check', 'find', 'clock', 'scoreboard', 'index', 'dataset', 'eval']),
  );
  await expect(sidecaster(['explian'])).rejects.toThrow('Did you mean explain?');
});

test('eval runs, and draws its report', async () => {
  const printed = await sidecaster(['eval', ...GAME, '--out', 'run', '--systems', 'Narrator,']);
  expect(printed).toMatch(/narrator +fact check +\d+ +0 +0/);
  expect(readFileSync(join(folder, 'run/report.html'), 'utf8')).toMatch(/Commentary on \d+ moments?/);
});

test('dataset reads captions', async () => {
  const cues = Array.from({ length: 300 }, (_, at) => [
    at * 5000,
    at * 5000 + 5000,
    `<i>line</i> ${at} &amp; more`,
  ]);
  writeFileSync(join(folder, 'captions.srt'), srtOf(cues));
  const options = ['--captions', 'captions.srt', '--start', '0', '--keep-key-events', '--out', 'examples'];
  await sidecaster(['dataset', ...GAME, ...options]);
  expect(readFileSync(join(folder, 'examples/examples.jsonl'), 'utf8')).toMatch(/line \d+ & more/);
});

test('every built file loads, with no library beside it', async () => {
  const files = readdirSync(join(folder, 'dist')).filter((file) => /-.*\.js$/.test(file));
  const script = `${files.map((file) => `await import('./dist/${file}');`).join('')} console.log('loaded');`;
  const args = ['--input-type=module', '--eval', script];
  expect((await promisify(execFile)(process.execPath, args, { cwd: folder })).stdout).toBe('loaded\n');

  const unbundled = Object.values(built.outputs)
    .flatMap(({ imports }) => imports)
    .filter(({ external, path }) => external && !isBuiltin(path));
  // linkedom and node-fetch try for these, and do without.
  expect(unbundled.map(({ path }) => path).sort()).toEqual(['canvas', 'encoding']);
});

test('it holds no test or tool, and finds its files from one place', () => {
  const ours = Object.keys(built.inputs).filter((path) => !path.includes('node_modules/'));
  expect(ours.filter((path) => !/^(cli|lib)\//.test(path) || /\.test\.|fake|stand-in/.test(path))).toEqual(
    [],
  );
  const usesOwnPlace = (path) => /import\.meta\.(url|dirname|filename)/.test(readFileSync(path, 'utf8'));
  expect(ours.filter(usesOwnPlace)).toEqual(['cli/package-root.ts']);
});

test('it carries the licences of libraries, and of those that they use', () => {
  const notices = readFileSync(join(folder, 'dist/LIBRARIES.txt'), 'utf8');
  for (const file of ['commander/LICENSE', 'd3-array/LICENSE', 'wordlist-english/Copyright'])
    expect(notices).toContain(readFileSync(join(PACKAGE_ROOT, 'node_modules', file), 'utf8'));
});
