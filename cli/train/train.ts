import { basename, join, resolve } from 'node:path';
import { checksumOf } from '../checksum';
import { requireFile } from '../dataset/text-file';
import { fromExamples } from '../eval/moments';
import { textTable } from '../eval/text-table';
import { pinnedPython } from './environment';
import { partsOf, readSplit, type Parts } from './parts';
import { runJob } from './python';
import { beginRun, finishRun, PREDICTIONS_FILE, type Outcome } from './run-folder';
import { settingsOf, type Choices } from './settings';

export interface TrainOptions extends Choices {
  out: string;
  python?: string;
}

/** It leaves out where the images are, so a run can go on after its split has been moved. */
const checksumOfParts = (parts: Parts): string =>
  checksumOf(
    Object.values(parts).map((part) => part.map((each) => ({ ...each, image: basename(each.image ?? '') }))),
  );

function printOutcome({ validation, bestStep }: Outcome, out: string): void {
  const rows = validation.map(({ step, loss }) => [step, loss.toFixed(4), step === bestStep ? 'kept' : '']);
  console.log(textTable([['Step', 'Validation loss', ''], ...rows]));
  console.log(
    `\nThe model is in ${join(out, 'model')}, and its commentary in ${join(out, PREDICTIONS_FILE)}.`,
  );
}

export async function train(folder: string, { out, python, ...choices }: TrainOptions): Promise<void> {
  const settings = settingsOf(choices);
  if (settings.projection) requireFile(settings.projection);
  const split = readSplit(folder);
  const parts = partsOf(split, settings);
  const training = {
    settings: { ...settings },
    examples: checksumOfParts(parts),
    moments: fromExamples(split.test, folder).map(({ id }) => id),
  };
  const finished = beginRun(out, training);
  if (finished) {
    console.warn(`This run has already finished in ${out}.`);
    return printOutcome(finished, out);
  }
  // An ablation is all in the examples, so Python has no need to know of it.
  const job = { settings: { ...settings, ablate: undefined }, out: resolve(out), ...parts };
  const { predictions, ...outcome } = await runJob(python || pinnedPython(), job);
  finishRun(out, { ...training, outcome }, predictions);
  printOutcome(outcome, out);
}
