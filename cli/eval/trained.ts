import { basename, join, resolve } from 'node:path';
import { InputError } from '../../lib/match/game';
import { PREDICTIONS_FILE, readPredictions, readTraining, type Training } from '../train/run-folder';
import type { Moment } from './moments';
import { CASTER } from './run-file';
import { SYSTEMS } from './systems';

/** A run of `train`, as a system. */
export interface Trained {
  folder: string;
  name: string;
  about: string;
  /** By the id of the moment. */
  commentary: Map<string, string>;
}

const ABLATED: Record<string, string> = { image: 'a blank image', record: 'a placeholder for the record' };

function aboutOf({ base, encoder, steps, ablate }: Training['settings']): string {
  const model = encoder ? `${base} on ${encoder}` : base;
  return `${model}, fine-tuned for ${steps} steps${ablate ? ` with ${ABLATED[String(ablate)]}` : ''}`;
}

export function readTrained(folder: string): Trained {
  const training = readTraining(folder);
  if (!training) throw new InputError(`${folder} is not a folder that "train" wrote.`);
  if (!training.outcome) throw new InputError(`The training in ${folder} has not finished. Run it again.`);
  const predictions = readPredictions(folder);
  const { moments, settings } = training;
  if (predictions.length !== moments.length)
    throw new InputError(
      `${join(folder, PREDICTIONS_FILE)} has ${predictions.length} lines for ${moments.length} test examples.`,
    );
  return {
    folder,
    // Spaces and punctuation would get in the way of --pairs.
    name: basename(resolve(folder))
      .toLowerCase()
      .replace(/[^\p{L}\p{N}._-]+/gu, '-'),
    about: aboutOf(settings),
    commentary: new Map(moments.map((id, index) => [id, predictions[index]!])),
  };
}

export function withTrained(moment: Moment, runs: Trained[]): Moment {
  const given = { ...moment.given };
  for (const { folder, name, commentary } of runs) {
    if (name === CASTER || SYSTEMS.has(name) || Object.hasOwn(given, name))
      throw new InputError(`There is already a system named ${name}. Rename ${folder}.`);
    const text = commentary.get(moment.id);
    if (text === undefined)
      throw new InputError(
        `${folder} has no commentary on ${moment.id}. Evaluate on the test.jsonl of its split.`,
      );
    given[name] = text;
  }
  return { ...moment, given };
}
