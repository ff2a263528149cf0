import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PNG } from 'pngjs';
import { expect, onTestFinished, test } from 'vitest';
import { frameShowing } from '../fake-frame';
import { PROJECT_ROOT } from '../../tools/browser/launch';

/** A user's shell has none of the settings that `npm run` passes on, such as those of this project's .npmrc. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_config_(strict_allow_scripts|local_prefix|loglevel)$/.test(name),
  ),
);
const run = (cwd: string, command: string, ...args: string[]) =>
  execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

function emptyFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'sidecaster-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

function tarball() {
  const folder = emptyFolder();
  // Packing has to build, whatever an earlier build left.
  rmSync(join(PROJECT_ROOT, 'dist'), { recursive: true, force: true });
  run(PROJECT_ROOT, 'npm', 'pack', '--pack-destination', folder);
  return join(folder, readdirSync(folder)[0]);
}

test.each([
  ['the tarball', tarball],
  [
    'the last git commit',
    () => `git+${pathToFileURL(PROJECT_ROOT)}#${run(PROJECT_ROOT, 'git', 'rev-parse', 'HEAD').trim()}`,
  ],
])('the command works in an empty folder, installed from %s', (_, source) => {
  const folder = emptyFolder();
  run(folder, 'npm', 'install', '--prefix', folder, '--no-audit', '--no-fund', '--prefer-offline', source());
  const sidecaster = (...args) => run(folder, 'npx', '--no', 'sidecaster', ...args);
  const installed = readdirSync(join(folder, 'node_modules'), { recursive: true }).map((path) =>
    path.replaceAll('\\', '/'),
  );
  expect(installed.filter((path) => !/^(\.|sidecaster)/.test(path) || /\.tsx?$/.test(path))).toEqual([]);
  expect(installed).toEqual(
    expect.arrayContaining(
      ['tools/metrics.py', 'dist/LIBRARIES.txt', 'NOTICE.md'].map((path) => `sidecaster/${path}`),
    ),
  );

  const moment = JSON.parse(sidecaster('explain', 'https://youtu.be/xZLFVV2qxQQ', '--at', '25:00', '--json'));
  expect(moment.state).toMatchObject({ blue: { tag: 'FNC', kills: 6 }, red: { tag: 'IG', kills: 16 } });
  expect(moment.commentary).toContain('IG took Baron');

  const { rgba, width, height } = frameShowing('25:00', 720);
  writeFileSync(join(folder, 'frame.png'), PNG.sync.write({ data: Buffer.from(rgba), width, height }));
  expect(sidecaster('clock', 'frame.png')).toBe('frame.png\t25:00\n');
  expect(JSON.parse(sidecaster('scoreboard', 'frame.png'))).toMatchObject({ clock: '25:00' });
});
