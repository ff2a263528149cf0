import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { InputError } from '../../lib/match/game';
import { validate } from '../../lib/match/validate';
import { isFile, parseJson, readText, writeWhole } from '../dataset/text-file';
import { checkVersion, FORMAT_VERSION } from '../eval/journal';

export const TRAINING_FILE = 'training.json';
export const PREDICTIONS_FILE = 'predictions.jsonl';

export const outcomeSchema = z.object({
  validation: z.array(z.object({ step: z.int(), loss: z.number() })),
  bestStep: z.int(),
  device: z.string(),
  fourBit: z.boolean(),
  versions: z.record(z.string(), z.string()),
});

const trainingSchema = z.object({
  settings: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])),
  /** A checksum of what the model is shown. */
  examples: z.string(),
  /** The id that `eval` gives each test example, in the order of the predictions. */
  moments: z.array(z.string()),
  /** Missing until the run has finished. */
  outcome: z.optional(outcomeSchema),
});

export type Outcome = z.infer<typeof outcomeSchema>;
export type Training = z.infer<typeof trainingSchema>;

export function readTraining(folder: string): Training | null {
  const path = join(folder, TRAINING_FILE);
  if (!isFile(path)) return null;
  const stored = parseJson(readText(path), path);
  checkVersion(stored, path);
  return validate(trainingSchema, stored, path);
}

function writeTraining(folder: string, training: Training): void {
  const stored = { version: FORMAT_VERSION, ...training };
  writeWhole(join(folder, TRAINING_FILE), `${JSON.stringify(stored, null, 2)}\n`);
}

const holdsWork = (path: string): boolean =>
  existsSync(path) && (!statSync(path).isDirectory() || readdirSync(path).length > 0);

function differenceOf(earlier: Training, { settings, examples }: Training): string | null {
  const name = Object.keys({ ...settings, ...earlier.settings }).find(
    (name) => earlier.settings[name] !== settings[name],
  );
  if (name)
    return name in earlier.settings ? `with --${name} ${earlier.settings[name]}` : `without --${name}`;
  return earlier.examples === examples ? null : 'on other examples';
}

/** Claims the folder, never over another run's work. Gives the outcome if this very run has finished there. */
export function beginRun(folder: string, training: Training): Outcome | null {
  if (isFile(folder)) throw new InputError(`${folder} is a file. Give a folder in --out.`);
  const earlier = readTraining(folder);
  const work = ['checkpoints', 'model', PREDICTIONS_FILE].find((name) => holdsWork(join(folder, name)));
  if (work) {
    if (!earlier) throw new InputError(`${join(folder, work)} is in the way. Give another --out.`);
    const difference = differenceOf(earlier, training);
    if (difference) throw new InputError(`${folder} holds a run ${difference}. Give another --out.`);
    if (earlier.outcome) return earlier.outcome;
  }
  writeTraining(folder, training);
  return null;
}

export function finishRun(folder: string, training: Training, predictions: string[]): void {
  const lines = predictions.map((commentary) => `${JSON.stringify({ commentary })}\n`);
  writeWhole(join(folder, PREDICTIONS_FILE), lines.join(''));
  writeTraining(folder, training);
  // The best weights are in model/ by now, and a checkpoint is three times their size.
  rmSync(join(folder, 'checkpoints'), { recursive: true, force: true });
}

export function readPredictions(folder: string): string[] {
  const path = join(folder, PREDICTIONS_FILE);
  return readText(path)
    .split(/\r\n?|\n/)
    .flatMap((line, index) => {
      const where = `Line ${index + 1} of ${path}`;
      if (!line.trim()) return [];
      return validate(z.object({ commentary: z.string() }), parseJson(line, where), where).commentary;
    });
}
