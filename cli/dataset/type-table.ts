import { textTable } from '../eval/text-table';
import type { Example } from './examples-file';
import { PAPER_TYPES } from './records';

/** The paper's Table 1, for these examples. */
export function typeTable(examples: Example[]): string {
  const row = (name: string, count: number): (string | number)[] => [
    name,
    count,
    `${((100 * count) / examples.length).toFixed(1)}%`,
  ];
  const types = new Set([...PAPER_TYPES, ...examples.map(({ record }) => record.type)]);
  return textTable([
    ['Event type', 'Examples', 'Share'],
    ...[...types].map((type) => row(type, examples.filter(({ record }) => record.type === type).length)),
    row('Total', examples.length),
  ]);
}
