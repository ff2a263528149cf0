import { build, type Logger } from 'wxt';
import { PROJECT_ROOT } from './browser/launch';
import { printDemo, showDemo, showYouTube } from './demo/run-demo';
import { hasDisplay, planStart, USAGE } from './demo/start-plan';

const silent = (): void => {};
/** The list of built files would bury the commentary. */
const PROBLEMS_ONLY: Logger = {
  level: 1,
  debug: silent,
  log: silent,
  info: silent,
  success: silent,
  warn: console.warn,
  error: console.error,
  fatal: console.error,
};

async function start(): Promise<void> {
  const plan = planStart(process.argv.slice(2), hasDisplay(process.platform, process.env));
  if (plan.kind === 'help') return console.log(USAGE);

  console.error('Building the extension.');
  await build({ root: PROJECT_ROOT, logger: PROBLEMS_ONLY });
  if (plan.kind === 'youtube') await showYouTube(plan.url);
  else await (plan.kind === 'demo' ? showDemo() : printDemo());
}

await start().catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
});
