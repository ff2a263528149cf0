import { Command } from 'commander';
import { checkCommand } from './check';
import { clockCommand } from './clock';
import { datasetCommand } from './dataset/command';
import { evalCommand } from './eval/command';
import { explainCommand } from './explain';
import { findCommand } from './find';
import { indexCommand } from './index-games';
import { scoreboardCommand } from './scoreboard';

// A reader such as `head` may close the pipe early, which is not a failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

const program = new Command('sidecaster')
  .description('Spoiler-free commentary for pro League of Legends games')
  .addCommand(explainCommand())
  .addCommand(checkCommand())
  .addCommand(findCommand())
  .addCommand(clockCommand())
  .addCommand(scoreboardCommand())
  .addCommand(indexCommand())
  .addCommand(datasetCommand())
  .addCommand(evalCommand());

try {
  await program.parseAsync();
} catch (error) {
  console.error(`error: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
}
