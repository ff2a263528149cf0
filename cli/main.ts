#!/usr/bin/env node
import { Command } from 'commander';

const VERBS: Record<string, () => Promise<Command>> = {
  explain: async () => (await import('./explain')).explainCommand(),
  check: async () => (await import('./check')).checkCommand(),
  find: async () => (await import('./find')).findCommand(),
  clock: async () => (await import('./clock')).clockCommand(),
  scoreboard: async () => (await import('./scoreboard')).scoreboardCommand(),
  index: async () => (await import('./index-games')).indexCommand(),
  dataset: async () => (await import('./dataset/command')).datasetCommand(),
  train: async () => (await import('./train/command')).trainCommand(),
  eval: async () => (await import('./eval/command')).evalCommand(),
};

/** Only the verb that is asked for. Without one, the help and the suggestion for a typo need them all. */
function loadVerbs(asked = ''): Promise<Command[]> {
  const loaders = Object.hasOwn(VERBS, asked) ? [VERBS[asked]!] : Object.values(VERBS);
  return Promise.all(loaders.map((load) => load()));
}

// A reader such as `head` may close the pipe early, which is not a failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

const program = new Command('sidecaster').description(
  'Spoiler-free commentary for pro League of Legends games',
);

try {
  for (const verb of await loadVerbs(process.argv[2])) program.addCommand(verb);
  await program.parseAsync();
} catch (error) {
  console.error(`error: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
}
