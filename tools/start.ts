import { build } from 'wxt';
import { PROJECT_ROOT } from './browser/launch';
import { printDemo, showDemo, showYouTube } from './demo/run-demo';
import { hasDisplay, planStart, USAGE } from './demo/start-plan';

async function start(): Promise<void> {
  const plan = planStart(process.argv.slice(2), hasDisplay(process.platform, process.env));
  if (plan.kind === 'help') return console.log(USAGE);

  await build({ root: PROJECT_ROOT });
  if (plan.kind === 'youtube') await showYouTube(plan.url);
  else await (plan.kind === 'demo' ? showDemo() : printDemo());
}

await start().catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
});
