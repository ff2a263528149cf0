import { join } from 'node:path';
import * as z from 'zod/mini';
import { InputError } from '../../lib/match/game';
import { riotEventSchema } from '../dataset/records';
import { validate } from '../../lib/match/validate';
import { isFile, parseJson, readText, writeWhole } from '../dataset/text-file';
import { checkVersion, FORMAT_VERSION } from './journal';

/** The captions count as a system, and as the first. */
export const CASTER = 'caster';

const outputSchema = z.object({
  text: z.string(),
  /** Sentences that the guard withheld. */
  withheld: z.optional(z.int()),
  /** Whether none was left, so that the text is the narrator's. */
  stoodIn: z.optional(z.boolean()),
  sawFrame: z.optional(z.boolean()),
  /** What the fact check finds in the text. Without the game it can only look for raw codes. */
  faults: z.array(z.object({ sentence: z.string(), fault: z.string() })),
});

const itemSchema = z.object({
  id: z.string(),
  record: riotEventSchema,
  linearized: z.string(),
  /** Relative to the run's folder. */
  image: z.nullable(z.string()),
  /** Empty when the game is not known. */
  facts: z.array(z.string()),
  outputs: z.record(z.string(), outputSchema),
});

const runSchema = z.object({
  model: z.nullable(z.string()),
  tournament: z.nullable(z.string()),
  seed: z.number(),
  systems: z.array(z.string()),
  /** What each trained system is. */
  about: z.optional(z.record(z.string(), z.string())),
  items: z.array(itemSchema),
});

export type Output = z.infer<typeof outputSchema>;
export type Item = z.infer<typeof itemSchema>;
export type Run = z.infer<typeof runSchema>;

export const textOf = (item: Item, system: string): string => item.outputs[system]!.text;

export function readRun(folder: string): Run {
  const path = join(folder, 'run.json');
  if (!isFile(path))
    throw new InputError(`There is no run in ${folder}. Make one with "eval <input> --out ${folder}".`);
  const stored = parseJson(readText(path), path);
  checkVersion(stored, path);
  const run = validate(runSchema, stored, path);
  const gap = run.items.find(({ outputs }) => !run.systems.every((system) => Object.hasOwn(outputs, system)));
  if (gap) throw new InputError(`${path} lacks an output for ${gap.id}. Make the run again.`);
  return run;
}

export function writeRun(folder: string, run: Run): void {
  writeWhole(join(folder, 'run.json'), JSON.stringify({ version: FORMAT_VERSION, ...run }));
}
