import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** Bundled into the extension. They are development dependencies so that the command line installs without them. */
const EXTENSION_ONLY = [
  ...['zustand', 'lucide-react', 'idb-keyval', 'webextension-polyfill'],
  ...['@fontsource-variable/inter', '@huggingface/transformers', '@mlc-ai/web-llm'],
];

function licenceOf(name: string): string[] {
  const folder = resolve('node_modules', name);
  const files = existsSync(folder)
    ? readdirSync(folder).filter((file) => /^(licen[cs]e|copyright|notice)/i.test(file))
    : [];
  return files.map((file) => `===== ${name} =====\n\n${readFileSync(join(folder, file), 'utf8')}`);
}

/** Our licence and notices, and the licences of the libraries that we name, for the extension to carry. */
export function licenceAssets(): { relativeDest: string; contents: string }[] {
  const read = (file: string): string => readFileSync(resolve(file), 'utf8');
  const libraries = [...EXTENSION_ONLY, ...Object.keys(JSON.parse(read('package.json')).dependencies)];
  return [
    { relativeDest: 'LICENSE', contents: read('LICENSE') },
    { relativeDest: 'NOTICE.md', contents: read('NOTICE.md') },
    { relativeDest: 'LIBRARIES.txt', contents: libraries.flatMap(licenceOf).join('\n\n') },
  ];
}
