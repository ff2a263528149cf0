import { existsSync, openAsBlob } from 'node:fs';
import { join } from 'node:path';
import { createBundle, type Bundle } from '../lib/sources/bundle/bundle';
import { PACKAGE_ROOT } from './package-root';

export const PUBLIC_DIR = join(PACKAGE_ROOT, 'public');
/** Where `index` writes full timelines. The build copies them into the extension. */
export const INDEX_DIR = join(PACKAGE_ROOT, '.index');

export function openBundle(folders: string[] = [INDEX_DIR, PUBLIC_DIR]): Bundle {
  return createBundle(async (path) => {
    const file = folders.map((folder) => join(folder, path)).find(existsSync);
    return file ? openAsBlob(file) : null;
  });
}
