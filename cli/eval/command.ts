import { Command, InvalidArgumentError } from 'commander';
import { CRITERIA } from './criteria';
import { METRICS, oneOf, seedOption, someOf, wholeNumber, withModelOptions } from './options';
import { systemList } from './system-list';

function judgeName(typed: string): string {
  const name = typed.normalize('NFC').replace(/\s+/g, ' ').trim().toLowerCase();
  if (!name) throw new InvalidArgumentError('Give a name.');
  return name;
}

const onRun = (name: string, description: string): Command =>
  new Command(name).description(description).argument('<run>', 'the folder of a run');

const withSample = (command: Command): Command =>
  command.option('--sample <n>', 'only the first so many moments, which are in random order', wholeNumber(1));

const withPairs = (command: Command): Command =>
  withSample(command).option(
    '--pairs <a:b,...>',
    'which systems meet; by default each and the caster, or else all',
  );

const report = async (folder: string): Promise<void> =>
  (await import('./report/write-report')).writeReport(folder);

/** The work is imported only when it is asked for, which keeps the other verbs quick. */
export function evalCommand(): Command {
  const run = new Command('run')
    .description('have systems comment on examples, or on seeded moments of games')
    .argument('<input...>', 'examples, folders of Riot files, or the sources that `explain` takes')
    .requiredOption('--out <dir>', "the run's folder; a run that stopped goes on from there")
    .option(
      '--systems <names>',
      'names, and folders that `train` wrote; by default, those of paper, grounded and narrator that can run',
      systemList,
    )
    .option('--moments <n>', 'how many; by default all examples, or 200 moments of games', wholeNumber(1))
    .addOption(seedOption())
    .option('--keep-key-events', 'draw from every kill, structure and monster as well')
    .option('--prompts <file>', 'only write the prompts there, for a model elsewhere to answer')
    .option('--answers <file>', "take that model's answers from there; --model names it")
    .option('--tournament <name>', `for the paper's prompt, such as "the 2018 World Championship"`);
  withModelOptions(run).action(async (inputs, options) =>
    (await import('./run')).runSystems(inputs, options),
  );

  const judge = withModelOptions(
    withPairs(onRun('judge', 'have a model judge pairs, blind and in both orders')),
  )
    .option('--criteria <names>', `any of ${CRITERIA.join(', ')}`, someOf(CRITERIA))
    .action(async (folder, options) => (await import('./model-judge')).judgeByModel(folder, options));

  const serve = withPairs(onRun('serve', 'let a person judge pairs on a local page'))
    .requiredOption('--judge <name>', 'who is judging', judgeName)
    .option('--port <n>', 'by default, any that is free', wholeNumber(0, 65535), 0)
    .action(async (folder, options) => {
      const { address } = await (await import('./judging/server')).serveJudging(folder, options);
      console.log(
        `Open ${address}\nEach choice is saved at once. Stop with Ctrl+C, then run "eval report ${folder}".`,
      );
    });

  const sheet = withSample(onRun('sheet', 'print a blind form for counting errors and ranking')).action(
    async (folder, options) => (await import('./sheet')).printSheet(folder, options),
  );

  const importing = onRun('import', 'take in a form that has been filled in')
    .argument('<sheet>', 'the form')
    .requiredOption('--judge <name>', 'who filled it in', judgeName)
    .requiredOption('--by <kind>', 'person or model', oneOf(['person', 'model']))
    .action(async (folder, path, options) => (await import('./sheet')).importSheet(folder, path, options));

  const metrics = onRun('metrics', "score against the caster's words; needs Python")
    .option('--only <names>', `any of ${METRICS.join(', ')}`, someOf(METRICS))
    .option(
      '--python <path>',
      'a Python with the libraries of tools/metrics.py',
      process.platform === 'win32' ? 'python' : 'python3',
    )
    .action(async (folder, options) => {
      (await import('./metrics')).measure(folder, options);
      await report(folder);
    });

  const command = new Command('eval')
    .description('measure commentary')
    .addCommand(run, { isDefault: true })
    .addHelpText('after', () => `\nThe word "run" may be left out.\n\n${run.helpInformation()}`);
  const others = [
    judge,
    serve,
    sheet,
    importing,
    metrics,
    onRun('report', 'write report.html again').action(report),
  ];
  return others.reduce((parent, verb) => parent.addCommand(verb), command);
}
