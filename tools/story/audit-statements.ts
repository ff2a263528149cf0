// `npm run audit:statements -- <folder of matches>` checks cards against Riot's raw files, and exits with 1 if one is false.
import { findGameFiles } from '../../cli/riot-files';
import { auditGame, type Finding } from './audit';

const folder = process.argv[2];
if (!folder) throw new Error('Give the folder of matches.');
const findings: Finding[] = [];
for (const files of await findGameFiles(folder)) findings.push(...(await auditGame(files)));

const kindsOf = (some: Finding[]): string[] => [...new Set(some.map(({ kind }) => kind))].sort();
const checked = findings.filter(({ isTrue }) => isTrue !== null);
const wrong = checked.filter(({ isTrue }) => !isTrue);
for (const { kind, about } of wrong) console.log(`False (${kind}): ${about}`);
console.log(`${wrong.length} false of ${checked.length} claims, of ${kindsOf(checked).length} kinds`);
console.log(`Not checked: ${kindsOf(findings.filter(({ isTrue }) => isTrue === null)).join(', ')}`);
process.exitCode = Number(wrong.length > 0);
