import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Metafile } from 'esbuild';
import { PACKAGE_ROOT } from '../../cli/package-root';

const LIBRARY_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

/** The folders of the libraries that have code in these built files. */
export function librariesIn(outputs: Metafile['outputs'][string][]): string[] {
  const folders = outputs
    .flatMap(({ inputs }) => Object.entries(inputs))
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .flatMap(([path]) => LIBRARY_FOLDER.exec(path) ?? []);
  return [...new Set(folders)].sort();
}

/** A library's licence and notice files. Where it ships none, the licence and author that it declares. */
export function licenceNotice(folder: string): string {
  const read = (file: string): string => readFileSync(join(PACKAGE_ROOT, folder, file), 'utf8');
  const { name, version, license, author } = JSON.parse(read('package.json'));
  const files = readdirSync(join(PACKAGE_ROOT, folder)).filter((file) =>
    /^(licen[cs]e|copying|copyright|notice)/i.test(file),
  );
  if (files.length === 0 && !license) throw new Error(`${name} states no licence, so it cannot be bundled.`);
  const declared = `Licence: ${license}${author ? `\nAuthor: ${author.name ?? author}` : ''}`;
  return [`===== ${name} ${version} =====`, ...(files.length > 0 ? files.map(read) : [declared])].join(
    '\n\n',
  );
}
