import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { english } from '../wording/languages/en';

const source = ['components', 'lib', 'tools/browser']
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
  .filter((file) => /(?<!\.test)\.tsx?$/.test(file) && !file.includes('languages'))
  .map((file) => readFileSync(file, 'utf8'))
  .join('\n');

/** A key is written out whole, or as a template such as `panel.kind.${kind}`. */
const templates = [...source.matchAll(/`((?:\w+\.)+\$\{[^`]*)`/g)].map(
  ([, template]) => new RegExp(`^${template.replaceAll('.', '\\.').replace(/\$\{[^}]*\}/g, '\\w+')}$`),
);
const isUsed = (key) => source.includes(`'${key}'`) || templates.some((template) => template.test(key));

it('has no message of the interface that nothing shows', () => {
  expect([...Object.keys(english.ui), 'panel.spare'].filter((key) => !isUsed(key))).toEqual(['panel.spare']);
});
