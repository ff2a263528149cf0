import { join } from 'node:path';
import { Command } from 'commander';
import { EXAMPLES_FILE, writeExamples, type Example } from '../../../cli/dataset/examples-file';
import { splitDataset } from '../../../cli/dataset/split';
import { textTable } from '../../../cli/eval/text-table';
import { trainCommand } from '../../../cli/train/command';
import { readSplit, type Split } from '../../../cli/train/parts';
import { readPredictions } from '../../../cli/train/run-folder';
import { describedEvents } from './described-events';
import { twoHalves } from './two-halves';

const T5 = '--recipe t5 --base google-t5/t5-small';
const VISION =
  '--recipe vision --base HuggingFaceTB/SmolLM2-135M-Instruct --encoder facebook/dinov2-small --grid 1 ' +
  '--steps 150 --batch 4 --rate 0.002 --every 75';

/** Whether a prediction is right. Null leaves the example out of the column. */
type Column = (prediction: string, example: Example) => boolean | null;

function splitOf(examples: Example[], out: string): Split {
  writeExamples(join(out, 'examples', EXAMPLES_FILE), examples);
  splitDataset([join(out, 'examples')], { out: join(out, 'split') });
  return readSplit(join(out, 'split'));
}

async function predictionsOf(out: string, run: string, options: string): Promise<string[]> {
  const args = [join(out, 'split'), '--out', join(out, run), ...options.split(' ')];
  await trainCommand().parseAsync(args, { from: 'user' });
  return readPredictions(join(out, run));
}

function printScores(
  test: Example[],
  systems: Record<string, string[]>,
  columns: Record<string, Column>,
): void {
  const rows = Object.entries(systems).map(([system, predictions]) => [
    system,
    ...Object.values(columns).map((isRight) => {
      const marks = test.flatMap((example, index) => isRight(predictions[index]!, example) ?? []);
      return `${marks.filter(Boolean).length}/${marks.length}`;
    }),
  ]);
  console.log(`\n${textTable([['', ...Object.keys(columns)], ...rows])}`);
}

const exact: Column = (prediction, { commentary }) => prediction === commentary;

function commonest(examples: Example[]): string {
  const counts = new Map<string, number>();
  for (const { commentary } of examples) counts.set(commentary, (counts.get(commentary) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0] ?? '';
}

async function proveT5(games: string, out: string): Promise<void> {
  const { train, test } = splitOf(await describedEvents(games), out);
  const systems = {
    Untrained: await predictionsOf(out, 'untrained', `${T5} --steps 0`),
    "The type's commonest line": test.map(({ record }) =>
      commonest(train.filter((example) => example.record.type === record.type)),
    ),
    Trained: await predictionsOf(out, 'trained', `${T5} --steps 500 --every 250 --dropout 0.1`),
  };
  const isItem = ({ record }: Example): boolean => record.type.startsWith('ITEM_');
  // Such as "Blue's player 4 buys".
  const opening = (text: string): string => text.split(' ', 4).join(' ');
  printScores(test, systems, {
    'First four words': (prediction, { commentary }) => opening(prediction) === opening(commentary),
    'Whole line': exact,
    Items: (prediction, example) => (isItem(example) ? exact(prediction, example) : null),
    Others: (prediction, example) => (isItem(example) ? null : exact(prediction, example)),
  });
}

async function proveVision(out: string): Promise<void> {
  const { test } = splitOf(twoHalves(30, join(out, 'examples')), out);
  const systems = {
    Full: await predictionsOf(out, 'full', VISION),
    'Blank image': await predictionsOf(out, 'blank-image', `${VISION} --ablate image`),
    'No record': await predictionsOf(out, 'no-record', `${VISION} --ablate record`),
  };
  const word =
    (at: number): Column =>
    (prediction, { commentary }) =>
      prediction.split(' ')[at] === commentary.split(' ')[at];
  printScores(test, systems, { Colour: word(0), Ability: word(2), 'Whole line': exact });
}

const program = new Command('prove:train').description('Tests the pipeline with small pretrained models');
program.command('t5').argument('<games>', 'a folder of Riot files').argument('<out>').action(proveT5);
program.command('vision').argument('<out>').action(proveVision);
await program.parseAsync();
