import { briefOf, type Brief } from '../../lib/analysis/brief';
import { checkSentence } from './fact-check/check-sentence';
import { hasRawCode } from './fact-check/forbidden';
import { takeSentences } from '../../lib/take/sentences';
import { cutAt } from '../../lib/match/cut';
import { InputError } from '../../lib/match/game';
import type { Sampling } from '../dataset/sample-records';
import { requireFile } from '../dataset/text-file';
import { modelOnFile, promptCollector } from './elsewhere';
import { factsOf } from './facts';
import { frameOf, keepFrame } from './frames';
import { openModel, type Model } from './model';
import { findMoments, type Moment } from './moments';
import type { ModelOptions } from './options';
import { mapWithBar } from './progress';
import { writeReport } from './report/write-report';
import { writeRun, type Item, type Output } from './run-file';
import { isFolderName } from './system-list';
import { SYSTEMS } from './systems';
import { readTrained, withTrained } from './trained';

export interface RunOptions extends Sampling, ModelOptions {
  out: string;
  moments?: number;
  systems?: string[];
  tournament?: string;
  prompts?: string;
  answers?: string;
}

const USUAL_SYSTEMS = ['paper', 'grounded', 'narrator'];

/**
 * The systems take turns at so many moments. A server can then keep the start of a prompt, and a run that
 * is stopped has its first moments whole.
 */
const ROUND = 25;

const LACKS = {
  model: 'a model: give --model',
  game: 'the game of every example, which `dataset` keeps in games/ beside them',
  image: 'an image for every moment: build the examples with --video',
};

function chooseSystems(asked: string[] | undefined, moments: Moment[], model: Model | null): string[] {
  const has = {
    model: model !== null,
    game: moments.every(({ game }) => game),
    image: moments.every(({ image }) => image),
  };
  const lackOf = (name: string): keyof typeof has | undefined =>
    SYSTEMS.get(name)!.needs.find((need) => !has[need]);
  for (const name of asked ?? []) {
    if (!SYSTEMS.has(name))
      throw new InputError(`There is no system "${name}". Choose from ${[...SYSTEMS.keys()].join(', ')}.`);
    const lack = lackOf(name);
    if (lack) throw new InputError(`The system ${name} needs ${LACKS[lack]}.`);
  }
  return asked ?? USUAL_SYSTEMS.filter((name) => !lackOf(name));
}

function givenSystems(moments: Moment[], ours: string[]): string[] {
  const names = [...new Set(moments.flatMap(({ given }) => Object.keys(given)))];
  for (const name of names) {
    if (ours.includes(name))
      throw new InputError(`The examples already have outputs named ${name}. Rename them.`);
    const gap = moments.find(({ given }) => !Object.hasOwn(given, name));
    if (gap) throw new InputError(`Only some moments have commentary by ${name}: ${gap.id} has none.`);
  }
  return names;
}

function faultsIn(text: string, brief: Brief | null): Output['faults'] {
  return takeSentences(text, 'en', true).sentences.flatMap((sentence) => {
    const fault = brief ? checkSentence(sentence, brief) : hasRawCode(sentence) && 'code';
    return fault ? [{ sentence, fault }] : [];
  });
}

function modelOf(options: RunOptions): Model | null {
  if (options.answers) return modelOnFile(options.answers, options.model);
  return options.model || options.provider || options.address ? openModel(options, options.out) : null;
}

export async function runSystems(inputs: string[], options: RunOptions): Promise<void> {
  const { out, seed, tournament } = options;
  if (options.prompts && options.answers) throw new InputError('Give --prompts or --answers, not both.');
  const collector = options.prompts ? promptCollector() : null;
  const model = collector ?? modelOf(options);
  // A file of prompts holds no pictures.
  const isBlind = Boolean(options.prompts ?? options.answers);
  const isTrained = (entry: string): boolean => !SYSTEMS.has(entry) && isFolderName(entry);
  const trained = (options.systems ?? []).filter(isTrained).map(readTrained);
  const moments = (await findMoments(inputs, options)).map((moment) => withTrained(moment, trained));
  const named = options.systems?.filter((entry) => !isTrained(entry));
  const ours = chooseSystems(named, moments, model);
  const given = givenSystems(moments, ours);
  if (ours.length + given.length === 0) throw new InputError('Name a system in --systems.');
  for (const { image } of moments) if (image) requireFile(image);

  const scenes = await mapWithBar('Preparing', moments, 2, async (moment) => {
    const { id, record, linearized, game } = moment;
    const soFar = game && cutAt(game, record.timestamp / 1000);
    const brief = soFar && briefOf(soFar);
    const image = moment.image && (await keepFrame(moment.image, out));
    const facts = soFar && brief ? factsOf(record, soFar, brief) : [];
    const item: Item = { id, record, linearized, image, facts, outputs: {} };
    for (const name of given)
      item.outputs[name] = { text: moment.given[name]!, faults: faultsIn(moment.given[name]!, brief) };
    return { moment, brief, item };
  });
  const jobs = ours
    .flatMap((name) => scenes.map((scene, index) => ({ name, ...scene, round: Math.floor(index / ROUND) })))
    .sort((a, b) => a.round - b.round);
  await mapWithBar('Writing', jobs, options.parallel, async ({ name, moment, brief, item }, signal) => {
    const scene = { moment, brief, model, tournament, signal, frame: isBlind ? null : frameOf(item, out) };
    const written = await SYSTEMS.get(name)!.write(scene);
    item.outputs[name] = { ...written, faults: faultsIn(written.text, brief) };
  });

  if (collector)
    return console.log(`Wrote ${collector.save(options.prompts!)} prompts to ${options.prompts}.`);

  const items = scenes.map(({ item }) => item);
  const unseen = items.filter(({ outputs }) =>
    Object.values(outputs).some(({ sawFrame }) => sawFrame === false),
  );
  if (unseen.length > 0)
    console.warn(`Warning: ${model?.name} did not take the image of ${unseen.length} moments.`);
  writeRun(out, {
    model: model?.name ?? null,
    tournament: tournament ?? null,
    seed,
    systems: [...given, ...ours],
    ...(trained.length > 0 && { about: Object.fromEntries(trained.map(({ name, about }) => [name, about])) }),
    items,
  });
  await writeReport(out);
}
