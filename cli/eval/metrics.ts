import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { InputError } from '../../lib/match/game';
import { validate } from '../../lib/match/validate';
import { checksumOf } from '../checksum';
import { parseJson } from '../dataset/text-file';
import { PACKAGE_ROOT } from '../package-root';
import { appendToJournal, readJournal } from './journal';
import { METRICS, type Metric } from './options';
import { CASTER, readRun, textOf, type Run } from './run-file';

const SCRIPT = join(PACKAGE_ROOT, 'tools/metrics.py');

const resultSchema = z.object({
  /** The library, its version and the checkpoint. */
  method: z.string(),
  systems: z.record(z.string(), z.object({ total: z.number(), each: z.array(z.number()) })),
});
const storedSchema = z.extend(resultSchema, { metric: z.enum(METRICS), texts: z.string() });

export type Measurement = z.infer<typeof storedSchema>;

function requestOf({ items, systems }: Run): { references: string[]; systems: Record<string, string[]> } {
  const textsOf = (system: string): string[] => items.map((item) => textOf(item, system));
  const others = systems.filter((system) => system !== CASTER);
  return {
    references: textsOf(CASTER),
    systems: Object.fromEntries(others.map((system) => [system, textsOf(system)])),
  };
}

/** The latest of each metric, if it was taken on the texts that the run now has. */
export function readMeasurements(folder: string, run: Run): Measurement[] {
  if (!run.systems.includes(CASTER)) return [];
  const texts = checksumOf(requestOf(run));
  const stored = readJournal(join(folder, 'metrics.jsonl'), storedSchema);
  return METRICS.flatMap(
    (metric) => stored.findLast((entry) => entry.metric === metric && entry.texts === texts) ?? [],
  );
}

export function measure(folder: string, { python, only }: { python: string; only?: Metric[] }): void {
  const run = readRun(folder);
  if (!run.systems.includes(CASTER))
    throw new InputError('The metrics compare with the caster, and this run has no captions.');
  if (run.systems.length < 2) throw new InputError('This run has no system to compare with the caster.');
  const request = requestOf(run);
  for (const metric of only ?? METRICS) {
    console.error(`Measuring ${metric}`);
    const options = { input: JSON.stringify(request), encoding: 'utf8', maxBuffer: 2 ** 28 } as const;
    const { status, stdout, stderr, error } = spawnSync(python, [SCRIPT, metric], options);
    if (status === null && error)
      throw new InputError(`Cannot run ${python}. Give Python's path in --python.`);
    if (status !== 0)
      throw new InputError(`${metric} failed: ${stderr.trim().split('\n').at(-1) || 'Python was stopped.'}`);
    const result = validate(
      resultSchema,
      parseJson(stdout, `The result of ${metric}`),
      `The result of ${metric}`,
    );
    appendToJournal(join(folder, 'metrics.jsonl'), { metric, texts: checksumOf(request), ...result });
  }
}
