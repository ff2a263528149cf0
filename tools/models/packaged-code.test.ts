import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { libraryAssets, modelLibraries, packagedCode } from './packaged-code';

const EMPTY_MODULE = Buffer.from('\0asm\x01\0\0\0');

it('packages every model library, and refuses when one is missing or is not WebAssembly', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'sidecaster-libraries-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  await expect(libraryAssets(folder)).rejects.toThrow(/must package.*Qwen3\.5-2B-q4f16_1/);

  const libraries = await modelLibraries();
  await mkdir(dirname(join(folder, libraries[0].path)), { recursive: true });
  for (const { path } of libraries) await writeFile(join(folder, path), EMPTY_MODULE);
  const addresses = libraries.map(({ url }) => packagedCode(true).renderChunk(url));
  expect((await libraryAssets(folder)).map(({ relativeDest }) => `/${relativeDest}`)).toEqual(addresses);

  await writeFile(join(folder, libraries[0].path), '<html>');
  await expect(libraryAssets(folder)).rejects.toThrow('Missing or damaged');
});
