import { join } from 'node:path';
import { InputError } from '../../lib/match/game';
import { readExamples, type Example } from '../dataset/examples-file';
import { linearize } from '../dataset/linearize';
import { isFile, requireFile } from '../dataset/text-file';
import { PLACEHOLDER_RECORD } from '../eval/paper-prompts';
import type { Settings } from './settings';

type PartName = 'train' | 'validation' | 'test';

export type Split = Record<PartName, Example[]>;

/** What a model is shown. With no image, the vision recipe takes a blank one. */
export type Parts = Record<PartName, { record: string; image?: string; commentary?: string }[]>;

const byPart = <Value>(valueOf: (name: PartName) => Value): Record<PartName, Value> => ({
  train: valueOf('train'),
  validation: valueOf('validation'),
  test: valueOf('test'),
});

export function readSplit(folder: string): Split {
  const split = byPart((name) => {
    const path = join(folder, `${name}.jsonl`);
    if (!isFile(path))
      throw new InputError(`There is no file ${path}. Give the folder that "dataset split" wrote.`);
    return readExamples(path).examples;
  });
  const learned = new Set(split.train.map(({ game }) => game));
  const seen = [...split.validation, ...split.test].find(({ game }) => game && learned.has(game));
  if (seen) console.warn(`Warning: ${seen.game} is in train.jsonl and another part, so it is not held out.`);
  return split;
}

function imageOf({ image }: Example, where: string): string {
  if (!image) throw new InputError(`${where} has no image. Build the examples with --video.`);
  requireFile(image);
  return image;
}

export function partsOf(split: Split, { recipe, ablate }: Settings): Parts {
  return byPart((name) =>
    split[name].map((example, index) => ({
      record: ablate === 'record' ? PLACEHOLDER_RECORD : (example.linearized ?? linearize(example.record)),
      ...(recipe === 'vision' &&
        ablate !== 'image' && { image: imageOf(example, `Example ${index + 1} of ${name}.jsonl`) }),
      ...(name !== 'test' && { commentary: example.commentary.trim() }),
    })),
  );
}
