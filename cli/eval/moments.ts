import { openAsBlob, statSync } from 'node:fs';
import { join } from 'node:path';
import { InputError, type Game } from '../../lib/match/game';
import { readJson } from '../../lib/match/read-json';
import { unwrap } from '../../lib/match/riot/documents';
import { checksumOf } from '../checksum';
import { EXAMPLES_FILE, readExamples, savedGame, type Example } from '../dataset/examples-file';
import { linearize } from '../dataset/linearize';
import { findRecordedGame, type RecordedGame } from '../dataset/recorded-game';
import type { RiotRecord } from '../dataset/records';
import { sampleRecords, type Sampling } from '../dataset/sample-records';
import { shuffled } from '../dataset/seeded';
import { isFile, parseJson, readText } from '../dataset/text-file';
import { findGameFiles } from '../riot-files';
import { demoExamples, isDemo } from './demo-examples';
import { mapWithBar } from './progress';
import { CASTER } from './run-file';
import { holdsTraining } from './system-list';

/** What the systems are asked about: an example, or an event of a game with no captions. */
export interface Moment {
  id: string;
  record: RiotRecord;
  linearized: string;
  game: Game | null;
  image: string | null;
  /** Commentary that comes with the moment, by its system. The caster's is one. */
  given: Record<string, string>;
}

/** As many as the paper's judges saw. */
const USUAL_COUNT = 200;

function momentOf(record: RiotRecord, game: Game | null, linearized = linearize(record)): Moment {
  const id = `${game?.id ?? 'example'}-${record.timestamp}-${checksumOf(linearized).slice(0, 4)}`;
  return { id, record, linearized, game, image: null, given: {} };
}

export function fromExamples(examples: Example[], folder: string): Moment[] {
  const games = new Map(
    [...new Set(examples.flatMap(({ game }) => game ?? []))].map((id) => [id, savedGame(folder, id)]),
  );
  return examples.map(({ record, linearized, game, image, commentary, outputs }) => ({
    ...momentOf(record, games.get(game ?? '') ?? null, linearized),
    image: image ?? null,
    given: { [CASTER]: commentary, ...outputs },
  }));
}

function examplesIn(input: string): Moment[] | null {
  const testPart = join(input, 'test.jsonl');
  if (isFile(testPart)) throw new InputError(`${input} is a split. Name one part, such as ${testPart}.`);
  if (holdsTraining(input))
    throw new InputError(
      `${input} is a trained model. Name its split's test.jsonl, and give it in --systems.`,
    );
  if (/\.jsonl(\.gz)?$/i.test(input) || isFile(join(input, EXAMPLES_FILE))) {
    const { examples, folder } = readExamples(input);
    return fromExamples(examples, folder);
  }
  const file = /\.json$/i.test(input) && parseJson(readText(input), input);
  return isDemo(file) ? fromExamples(demoExamples(file, input), '.') : null;
}

async function gamesIn(inputs: string[]): Promise<RecordedGame[]> {
  const isFolder = (input: string): boolean =>
    statSync(input, { throwIfNoEntry: false })?.isDirectory() ?? false;
  const files = inputs.filter(isFile);
  const sources = [
    ...(await Promise.all(inputs.filter(isFolder).map(findGameFiles))).flat(),
    ...(await asGames(files)),
    ...inputs.filter((input) => !isFile(input) && !isFolder(input)).map((input) => [input]),
  ];
  return mapWithBar('Reading games', sources, 1, (source) =>
    findRecordedGame(source).catch((error: Error) => {
      throw new InputError(
        error.message.includes(source[0]!) ? error.message : `${source[0]}: ${error.message}`,
      );
    }),
  );
}

/** A file that holds half a game goes with the file after it. */
async function asGames(files: string[]): Promise<string[][]> {
  const games: string[][] = [];
  let isHalf = false;
  for (const file of files) {
    if (isHalf) games.at(-1)!.push(file);
    else games.push([file]);
    const { matches, timelines } = unwrap(await readJson(file, await openAsBlob(file)));
    isHalf = !isHalf && matches.length + timelines.length === 1;
  }
  return games;
}

/** In a seeded random order, so that the first so many are a fair sample too. */
export async function findMoments(
  inputs: string[],
  options: Sampling & { moments?: number },
): Promise<Moment[]> {
  const examples = inputs.map(examplesIn);
  const games = await gamesIn(inputs.filter((_, index) => !examples[index]));
  const drawn = games.flatMap(({ game, records }) =>
    sampleRecords(game.id, records, options).map((record) => momentOf(record, game)),
  );
  const all = [...examples.flatMap((moments) => moments ?? []), ...drawn];
  const distinct = [...new Map(all.map((moment) => [moment.id, moment])).values()];
  if (distinct.length === 0) throw new InputError(`There are no examples or games in ${inputs.join(', ')}.`);
  if (distinct.length < all.length)
    console.warn(`Warning: ${all.length - distinct.length} moments are given twice, and count once.`);
  if (distinct.length < (options.moments ?? 0))
    console.warn(`Warning: there are only ${distinct.length} moments.`);
  const keyOf = ({ game, record, linearized }: Moment): unknown => [game?.id, record.timestamp, linearized];
  return shuffled(distinct, options.seed, keyOf).slice(
    0,
    options.moments ?? (games.length > 0 ? USUAL_COUNT : Infinity),
  );
}
