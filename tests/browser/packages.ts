import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { afterAll, beforeAll } from 'vitest';
import { name, version } from '../../package.json';
import { OUT_DIR } from '../../tools/browser/launch';

/** For the enclosing suite: a folder outside the checkout that holds what `npm run zip` packed. */
export function useUnpacked(browser: 'chrome' | 'firefox') {
  const folder = join(tmpdir(), `sidecaster-${crypto.randomUUID()}`);
  beforeAll(() => {
    const zip = readFileSync(join(OUT_DIR, `${name}-${version}-${browser}.zip`));
    for (const [path, bytes] of Object.entries(
      unzipSync(zip, { filter: (file) => !file.name.endsWith('/') }),
    )) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), bytes);
    }
  });
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const manifestIn = (folder: string) => JSON.parse(readFileSync(join(folder, 'manifest.json'), 'utf8'));
