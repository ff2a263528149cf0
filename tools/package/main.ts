// npm's `prepare` step, which runs for `npm ci`, `npm pack` and an install from git.
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../cli/package-root';
import { buildCli } from './build-cli';

await buildCli(join(PACKAGE_ROOT, 'dist'));
