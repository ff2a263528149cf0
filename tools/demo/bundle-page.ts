import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'esbuild';

export interface PageBundle {
  html: string;
  script: string;
  style: string;
}

/** The stand-in page, bundled in memory with its font inlined. */
export async function bundlePage(): Promise<PageBundle> {
  const folder = join(import.meta.dirname, 'page');
  const { outputFiles } = await build({
    entryPoints: [join(folder, 'main.ts'), join(folder, 'page.css')],
    bundle: true,
    format: 'esm',
    loader: { '.woff2': 'dataurl' },
    tsconfigRaw: {},
    outdir: folder,
    write: false,
  });
  const output = (extension: string): string =>
    outputFiles.find(({ path }) => path.endsWith(extension))!.text;
  return {
    html: await readFile(join(folder, 'index.html'), 'utf8'),
    script: output('.js'),
    style: output('.css'),
  };
}
