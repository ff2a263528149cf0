// `npm run bench [-- <measure>...]` prints the figures in docs/figures.md.
import { cpus, loadavg } from 'node:os';
import { closeSidePanel, openSidePanels } from '../browser/side-panel';
import { measureBrief } from './brief';
import { measureFirstClick } from './first-click';
import { measureIdlePage } from './idle-page';
import { measureLongVisit } from './long-visit';
import { measureOpenClick } from './open-click';
import { onStage, type Result, type Stage } from './stage';
import { measureStartUpScript } from './start-up-script';

const MEASURES: Record<string, (stage: Stage) => Promise<Result[]>> = {
  'open-click': measureOpenClick,
  'first-click': measureFirstClick,
  brief: measureBrief,
  'start-up': measureStartUpScript,
  idle: measureIdlePage,
  'long-visit': measureLongVisit,
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(MEASURES);
if (!chosen.every((name) => Object.hasOwn(MEASURES, name))) {
  console.error(`The measures are ${Object.keys(MEASURES).join(', ')}.`);
  process.exit(2);
}

await onStage(async (stage) => {
  const { context } = stage;
  const machine = `${cpus().length} cores of ${cpus()[0]?.model}, load ${loadavg()[0]!.toFixed(1)}`;
  console.log(`Chromium ${context.browser()!.version()}, headless, on ${machine}\n`);
  console.log('| Measure | Result | Target | Met |\n| --- | --- | --- | --- |');
  for (const name of chosen) {
    for (const { measure, found, target, isMet } of await MEASURES[name]!(stage)) {
      console.log(`| ${measure} | ${found} | ${target} | ${isMet ? 'yes' : 'no'} |`);
      if (!isMet) process.exitCode = 1;
    }
    for (const panel of openSidePanels(context)) await closeSidePanel(panel);
    for (const page of context.pages().slice(1)) await page.close();
  }
});
