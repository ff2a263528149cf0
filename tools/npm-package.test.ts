import { execFileSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { bin, dependencies } from '../package.json';

// `npm run test:install` really installs it, which needs the network.
test('the npm package holds all that the command loads, and depends on all that it imports', async () => {
  const [{ files }] = JSON.parse(execFileSync('npm', ['pack', '--dry-run', '--json'], { encoding: 'utf8' }));
  const packed = files.map(({ path }) => path);
  const { metafile } = await build({
    entryPoints: [bin.sidecaster],
    ...{ bundle: true, platform: 'node', format: 'esm', packages: 'external' },
    ...{ tsconfigRaw: {}, metafile: true, write: false },
  });

  const bundled = readdirSync('public', { recursive: true }).map((file) => `public/${file}`);
  const needed = [...Object.keys(metafile.inputs), ...bundled.filter((file) => statSync(file).isFile())];
  expect(needed).toContain('cli/explain.ts');
  expect(needed.filter((file) => !packed.includes(file))).toEqual([]);

  const imported = Object.values(metafile.outputs)
    .flatMap(({ imports }) => imports)
    .filter(({ path }) => !isBuiltin(path))
    .map(({ path }) => /^(@[^/]+\/)?[^/]+/.exec(path)[0]);
  expect(imported.filter((name) => !(name in dependencies))).toEqual([]);
});
