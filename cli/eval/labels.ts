import { join } from 'node:path';
import * as z from 'zod/mini';
import { checksumOf } from '../checksum';
import { CRITERIA } from './criteria';
import { appendToJournal, readJournal } from './journal';
import { textOf, type Item, type Run } from './run-file';

export const CHOICES = ['first', 'second', 'tie'] as const;

const common = {
  judge: z.string(),
  by: z.enum(['person', 'model']),
  item: z.string(),
  /** In the order shown. */
  systems: z.array(z.string()),
  /** A checksum of what was judged, so that a label does not outlive its text. */
  texts: z.string(),
};

const labelSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('choice'), ...common, criterion: z.enum(CRITERIA), choice: z.enum(CHOICES) }),
  z.object({ kind: z.literal('errors'), ...common, errors: z.int(), leak: z.boolean(), note: z.string() }),
]);

export type Label = z.infer<typeof labelSchema>;
export type Choice = Extract<Label, { kind: 'choice' }>;
export type ErrorCount = Extract<Label, { kind: 'errors' }>;
export type Judge = Pick<Label, 'judge' | 'by'>;

const pathIn = (folder: string): string => join(folder, 'labels.jsonl');

export const subjectOf = (item: Item, systems: string[]): Pick<Label, 'item' | 'systems' | 'texts'> => ({
  item: item.id,
  systems,
  texts: checksumOf(systems.map((system) => textOf(item, system))).slice(0, 16),
});

export function saveLabels(folder: string, labels: Label[]): void {
  for (const label of labels) appendToJournal(pathIn(folder), label);
}

/** Each judge's latest word on the texts that the run now has. The others stay in the file. */
export function readLabels(folder: string, { items, systems }: Run): Label[] {
  const byId = new Map(items.map((item) => [item.id, item]));
  const latest = new Map<string, Label>();
  for (const label of readJournal(pathIn(folder), labelSchema)) {
    const item = byId.get(label.item);
    const isInRun = item && label.systems.every((system) => systems.includes(system));
    if (!isInRun || subjectOf(item, label.systems).texts !== label.texts) continue;
    latest.set(
      [label.judge, label.item, ...label.systems, 'criterion' in label && label.criterion].join('\n'),
      label,
    );
  }
  return [...latest.values()];
}
