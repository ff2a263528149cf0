import { execFileSync } from 'node:child_process';
import { existsSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { convertedFolderOf, MODELS_DIR, realModels } from './real-models';

const isWindows = process.platform === 'win32';
const environment = join(MODELS_DIR, 'python');
const python = join(environment, isWindows ? 'Scripts/python.exe' : 'bin/python');
const run = (program: string, ...args: string[]): void =>
  void execFileSync(program, args, { stdio: 'inherit' });

const missing = Object.values(realModels).filter((repository) => !existsSync(convertedFolderOf(repository)));
try {
  if (missing.length > 0) {
    run(isWindows ? 'python' : 'python3', '-m', 'venv', environment);
    run(python, '-m', 'pip', 'install', '--quiet', '-r', join(import.meta.dirname, 'requirements.txt'));
  }
  for (const repository of missing) {
    console.error(`Downloading and converting ${repository}`);
    const folder = convertedFolderOf(repository);
    run(python, join(import.meta.dirname, 'to_onnx.py'), repository, `${folder}.partial`);
    renameSync(`${folder}.partial`, folder);
  }
} catch (error) {
  console.error(
    `The models could not be prepared. That needs Python 3.10 or later, and the network.\n${error}`,
  );
  process.exitCode = 1;
}
