import { join } from 'node:path';
import { writeExamples } from '../cli/dataset/examples-file';
import { splitDataset } from '../cli/dataset/split';
import { twoHalves } from '../tools/train/proofs/two-halves';

/** What `dataset split` writes for three made-up games, each of 16 examples with images. */
export function madeUpSplit(folder: string) {
  writeExamples(join(folder, 'examples.jsonl'), twoHalves(3, folder));
  splitDataset([folder], { out: join(folder, 'split') });
  return join(folder, 'split');
}
