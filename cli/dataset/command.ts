import { Command } from 'commander';
import { seedOption, wholeNumber, withModelOptions } from '../eval/options';

/** The work is imported only when it is asked for, which keeps the other verbs quick. */
export function datasetCommand(): Command {
  const build = new Command('build')
    .description("pair one game's events with its frames and captions")
    .argument('<source...>', 'a YouTube link, a Riot game id, or one or two Riot files')
    .requiredOption('--captions <file>', 'SRT, WebVTT or json3, gzipped or not')
    .requiredOption('--out <dir>', 'where to write examples.jsonl')
    .option('--start <mm:ss>', "the video time of game time 0:00; without it, the video's clock is read")
    .option('--video <file>', 'the video, for frames and the clock; needs ffmpeg')
    .option('--game <n>', 'which game of the video, when the clock shows several', wholeNumber(1))
    .addOption(seedOption())
    .option('--keep-key-events', 'also keep every kill, structure and monster')
    .option('--repair', 'have a model punctuate the captions');
  withModelOptions(build).action(async (sources, options) =>
    (await import('./build')).buildDataset(sources, options),
  );

  const split = new Command('split')
    .description('split several games 8:1:1, in the order they were played')
    .argument('<dataset...>', 'the folders that `dataset` wrote')
    .requiredOption('--out <dir>', 'where to write train.jsonl, validation.jsonl and test.jsonl')
    .action(async (sources, options) => (await import('./split')).splitDataset(sources, options));

  return new Command('dataset')
    .description("build the paper's examples: an event, a frame and the caster's words")
    .addCommand(build, { isDefault: true })
    .addCommand(split)
    .addHelpText('after', () => `\nThe word "build" may be left out.\n\n${build.helpInformation()}`);
}
