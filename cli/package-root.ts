import { join } from 'node:path';

/** Holds `public` and `tools`. Find files from here: the build moves all code to `dist`, which lies as deep as this file. */
export const PACKAGE_ROOT = join(import.meta.dirname, '..');
