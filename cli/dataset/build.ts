import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { InputError } from '../../lib/match/game';
import type { Model } from '../eval/model';
import type { ModelOptions } from '../eval/options';
import { mapWithBar } from '../eval/progress';
import { byClock, byOffset, parseStart, type Alignment } from './align';
import { readCaptions, type Segment } from './captions';
import { EXAMPLES_FILE, saveGame, writeExamples, type Example } from './examples-file';
import { pngAt, probe, type Video } from './ffmpeg';
import { linearize } from './linearize';
import { findRecordedGame, type RecordedGame } from './recorded-game';
import { repair } from './repair';
import { sampleRecords, type Sampling } from './sample-records';
import { clockMapOf } from './scan-clock';
import { readText, writeWhole } from './text-file';
import { typeTable } from './type-table';

export interface BuildOptions extends Sampling, ModelOptions {
  captions: string;
  out: string;
  start?: string;
  video?: string;
  game?: number;
  repair?: boolean;
}

/** Both in seconds. The delay runs from the event to its caption. */
type Aligned = Example & { videoTime: number; captionDelay: number };

const LONG_DELAY = 15;

async function alignmentOf({ start, game, out }: BuildOptions, video: Video | null): Promise<Alignment> {
  if (start !== undefined) return byOffset(parseStart(start), video?.seconds);
  if (video) return byClock(await clockMapOf(video, out), game);
  throw new InputError('Give --start, or a --video whose game clock can be read.');
}

function alignedExamples(
  source: RecordedGame,
  segments: Segment[],
  align: Alignment,
  sampling: Sampling,
): Aligned[] {
  const { game, records, playedAt } = source;
  const shown = records.filter(({ timestamp }) => align(timestamp) !== null);
  if (shown.length === 0)
    throw new InputError(`The video shows no event of ${game.id}. Check the game and --start.`);
  if (shown.length < records.length) {
    console.warn(
      `Warning: the video shows ${shown.length} of ${records.length} events live. Only those are drawn from.`,
    );
  }
  const drawn = sampleRecords(game.id, shown, sampling);
  const examples = drawn.flatMap((record): Aligned[] => {
    const time = align(record.timestamp)!;
    const next = segments.find(({ start }) => start >= time);
    if (!next) return [];
    const times = { playedAt, videoTime: time / 1000, captionDelay: (next.start - time) / 1000 };
    return [
      { record, linearized: linearize(record), commentary: next.text, image: null, game: game.id, ...times },
    ];
  });
  if (examples.length === 0)
    throw new InputError('The captions end before the game begins. Check them and --start.');
  if (examples.length < drawn.length) {
    console.warn(
      `Warning: ${drawn.length - examples.length} events come after the last caption, and are left out.`,
    );
  }
  const late = examples.filter(({ captionDelay }) => captionDelay > LONG_DELAY).length;
  if (late > 0)
    console.warn(`Warning: ${late} examples wait over ${LONG_DELAY} s for their caption. See captionDelay.`);
  return examples;
}

async function withRepairs(examples: Aligned[], model: Model, atOnce: number): Promise<Aligned[]> {
  const repairs = await mapWithBar('Punctuating', examples, atOnce, ({ commentary }, signal) =>
    repair(commentary, model, signal),
  );
  const strayed = repairs.filter((text) => text === null).length;
  if (strayed > 0)
    console.warn(`Warning: ${model.name} rewrote ${strayed} captions too freely. They stay as they were.`);
  return examples.map((example, index) => ({
    ...example,
    commentary: repairs[index] ?? example.commentary,
    caption: example.commentary,
  }));
}

async function withFrames(examples: Aligned[], video: Video, out: string): Promise<Aligned[]> {
  const framed = await mapWithBar(
    'Taking frames',
    examples,
    Math.min(4, availableParallelism()),
    async (example) => {
      const png = await pngAt(video, example.videoTime);
      if (png.length === 0) return example;
      const image = `frames/${example.game}_${Math.round(example.videoTime * 1000)}.png`;
      writeWhole(join(out, image), png);
      return { ...example, image };
    },
  );
  const missing = framed.filter(({ image }) => !image).length;
  if (missing > 0)
    console.warn(`Warning: ${video.path} has no frame for ${missing} examples. Is it cut short?`);
  return framed;
}

export async function buildDataset(sources: string[], options: BuildOptions): Promise<void> {
  const { out } = options;
  if (options.model && !options.repair) throw new InputError('--model is only used with --repair.');
  if (options.game && options.start !== undefined)
    throw new InputError('--game is only used without --start.');
  const model = options.repair ? (await import('../eval/model')).openModel(options, out) : null;
  const segments = await readCaptions(readText(options.captions), options.captions);
  const source = await findRecordedGame(sources);
  const video = options.video ? await probe(options.video) : null;

  let examples = alignedExamples(source, segments, await alignmentOf(options, video), options);
  if (model) examples = await withRepairs(examples, model, options.parallel);
  if (video) examples = await withFrames(examples, video, out);
  saveGame(out, source.game);
  writeExamples(join(out, EXAMPLES_FILE), examples);
  console.log(`${typeTable(examples)}\n\nWrote ${join(out, EXAMPLES_FILE)}.`);
}
