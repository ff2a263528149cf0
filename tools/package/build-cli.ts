import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build, type Metafile } from 'esbuild';
import { PACKAGE_ROOT } from '../../cli/package-root';
import { librariesIn, licenceNotice } from './libraries';

/** The CommonJS libraries call `require` for Node's own modules. */
const BANNER = `import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);`;

/** Bundles the command line and its libraries. Each dynamic import becomes a file that is read only when needed. */
export async function buildCli(folder: string): Promise<Metafile> {
  await rm(folder, { recursive: true, force: true });
  const { metafile } = await build({
    absWorkingDir: PACKAGE_ROOT,
    entryPoints: { sidecaster: 'cli/main.ts' },
    outdir: folder,
    bundle: true,
    splitting: true,
    platform: 'node',
    format: 'esm',
    target: 'node20',
    // ES modules can be trimmed to what is used, and Node's default is CommonJS.
    mainFields: ['module', 'main'],
    minify: true,
    banner: { js: BANNER },
    define: { 'process.env.NODE_ENV': '"production"' },
    // Our tsconfig.json extends one that WXT generates, which a fresh clone lacks.
    tsconfigRaw: {},
    metafile: true,
  });
  const libraries = librariesIn(Object.values(metafile.outputs));
  await writeFile(join(folder, 'LIBRARIES.txt'), libraries.map(licenceNotice).join('\n\n'));
  return metafile;
}
