import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { zip } from 'wxt';
import { isWasmFile, LIBRARY_DIR, libraryAssets, modelLibraries, type Library } from './packaged-code';

async function fetchLibrary({ url, path }: Library): Promise<void> {
  const file = join(LIBRARY_DIR, path);
  if (isWasmFile(file)) return;
  const response = await fetch(url, { signal: AbortSignal.timeout(300_000) }).catch(() => null);
  if (!response?.ok) return console.warn(`Could not download ${url}`);
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, Buffer.from(await response.arrayBuffer()));
}

try {
  await Promise.all((await modelLibraries()).map(fetchLibrary));
  await libraryAssets();
  process.env.SIDECASTER_STORE = '1';
  await zip({ browser: 'chrome' });
  // Mozilla asks for the sources of any bundled code.
  await zip({ browser: 'firefox', zip: { zipSources: true } });
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
