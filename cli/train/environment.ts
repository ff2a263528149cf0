import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { InputError } from '../../lib/match/game';
import { isFile, readText, writeWhole } from '../dataset/text-file';
import { PACKAGE_ROOT } from '../package-root';

export const PYTHON_PROJECT = join(PACKAGE_ROOT, 'tools/train');

const IS_WINDOWS = process.platform === 'win32';

function runOrFail(python: string, args: string[], failure: string): void {
  // All that they print is progress.
  if (spawnSync(python, args, { stdio: ['ignore', 2, 2] }).status !== 0) throw new InputError(failure);
}

/** The interpreter of the pinned environment, which is installed first if it is missing or its pins have changed. */
export function pinnedPython(from = IS_WINDOWS ? 'python' : 'python3'): string {
  const folder = resolve(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'sidecaster/train');
  const python = join(folder, IS_WINDOWS ? 'Scripts/python.exe' : 'bin/python');
  const pins = join(PYTHON_PROJECT, 'requirements.txt');
  const installed = join(folder, 'installed.txt');
  if (isFile(python) && isFile(installed) && readText(installed) === readText(pins)) return python;

  runOrFail(
    from,
    ['-c', 'import sys; sys.exit(sys.version_info < (3, 11))'],
    `Training needs Python 3.11 or later, and ${from} is not that. Name one with "train setup --python <path>".`,
  );
  console.error(`Installing the training environment in ${folder}. It takes up to 6 GB.`);
  rmSync(folder, { recursive: true, force: true });
  runOrFail(from, ['-m', 'venv', folder], `${from} cannot make a virtual environment in ${folder}.`);
  runOrFail(
    python,
    ['-m', 'pip', 'install', '--no-deps', '--no-compile', '--requirement', pins],
    'pip could not install the training environment, for the reason above.',
  );
  writeWhole(installed, readText(pins));
  return python;
}
