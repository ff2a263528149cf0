import { Command, InvalidArgumentError, Option } from 'commander';
import { oneOf, seedOption, wholeNumber } from '../eval/options';
import { ABLATIONS, DEFAULTS, RECIPES } from './settings';

function fraction(least: '0' | 'over 0'): (typed: string) => number {
  return (typed) => {
    const number = typed.trim() ? Number(typed.replace(',', '.')) : NaN;
    if (number < 1 && (number > 0 || (number === 0 && least === '0'))) return number;
    throw new InvalidArgumentError(
      `Give a number that is ${least === '0' ? '0 or more' : least} and under 1.`,
    );
  };
}

function modelName(typed: string): string {
  const name = typed.trim().replace(/^https:\/\/huggingface\.co\/(.+?)\/?$/, '$1');
  if (!name) throw new InvalidArgumentError('Give a folder, or a name on Hugging Face.');
  return name;
}

const usual = (name: keyof typeof DEFAULTS.t5): string =>
  `(t5: ${DEFAULTS.t5[name]}, vision: ${DEFAULTS.vision[name]})`;

/** The work is imported only when it is asked for, which keeps the other verbs quick. */
export function trainCommand(): Command {
  const { encoder, grid } = DEFAULTS.vision;
  const run = new Command('run')
    .description('train on a split, and comment on its test examples')
    .argument('<split>', 'the folder that `dataset split` wrote')
    .requiredOption('--recipe <name>', RECIPES.join(' or '), oneOf(RECIPES))
    .requiredOption('--out <dir>', "the run's folder; a run that stopped goes on from there")
    .option('--base <model>', `a name on Hugging Face, or a folder ${usual('base')}`, modelName)
    .option('--steps <n>', `0 tries the model untrained ${usual('steps')}`, wholeNumber(0))
    .option('--rate <x>', `the learning rate ${usual('rate')}`, fraction('over 0'))
    .option('--dropout <x>', `of T5's decoder, or of LoRA ${usual('dropout')}`, fraction('0'))
    .option('--batch <n>', `examples a step ${usual('batch')}`, wholeNumber(1))
    .option('--every <n>', 'steps between checkpoints (a twentieth of all, and at least 50)', wholeNumber(1))
    .addOption(seedOption().argParser(wholeNumber(0, 2 ** 32 - 1)))
    .addOption(
      new Option('--python <path>', 'a Python of your own, in place of the pinned environment').env(
        'SIDECASTER_TRAIN_PYTHON',
      ),
    )
    .optionsGroup('Options for vision:')
    .option('--encoder <model>', `BLIP-2 or a vision transformer (${encoder})`, modelName)
    .option('--grid <n>', `a vision transformer's patches are averaged to n by n (${grid})`, wholeNumber(1))
    .option('--projection <file>', "start from this MiniGPT-4 checkpoint's projection")
    .option('--quantize', 'hold the language model in 4 bits (wherever there is CUDA)')
    .option('--no-quantize', 'never do')
    .option('--ablate <input>', '"image" blanks the image; "record" hides the record', oneOf(ABLATIONS))
    .action(async (split, options) => (await import('./train')).train(split, options));

  const setup = new Command('setup')
    .description("install the pinned Python environment, and print its interpreter's path")
    .option('--python <path>', 'the Python to make it from, 3.11 or later')
    .action(async ({ python }) => console.log((await import('./environment')).pinnedPython(python)));

  return new Command('train')
    .description("fine-tune the paper's models")
    .addCommand(run, { isDefault: true })
    .addCommand(setup)
    .addHelpText('after', () => `\nThe word "run" may be left out.\n\n${run.helpInformation()}`);
}
