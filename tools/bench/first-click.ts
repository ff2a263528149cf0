import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { formatClock } from '../../lib/match/clock';
import { closeSidePanel } from '../browser/side-panel';
import { waitForPage } from '../browser/wait-for-page';
import { openWatchTab } from '../demo/watch-tab';
import { clickTime, median, shownIn, VIDEOS, videoTimeAt, type Result, type Stage } from './stage';

const ROUNDS = 11;
/** For the extension's process to end, and for a timed step to end undisturbed. */
const QUIET_MS = 1500;

/** Click to drawn card with the panel closed and the worker stopped, against an extension that does nothing else. */
export async function measureFirstClick({ context, devtools, stopWorkers }: Stage): Promise<Result[]> {
  const empty = await devtools.send('Extensions.loadUnpacked', {
    path: join(import.meta.dirname, 'empty-panel'),
  });
  const tab = await openWatchTab(await context.newPage(), VIDEOS[0]);

  async function time(button: string, address: RegExp, shows: string): Promise<number> {
    await stopWorkers();
    await sleep(QUIET_MS);
    await tab.page.click(button);
    await sleep(QUIET_MS);
    const panel = await waitForPage(context, address);
    if (!panel) throw new Error(`${button} opened no panel.`);
    const { drawn } = await shownIn(panel, shows);
    await closeSidePanel(panel);
    return drawn - (await clickTime(tab.page));
  }

  const times = { bare: [] as number[], card: [] as number[] };
  for (let round = 0; round < ROUNDS; round++) {
    const gameSeconds = 100 + 140 * round;
    await tab.seek(videoTimeAt(gameSeconds));
    times.bare.push(await time('header p', /empty\.html$/, 'empty'));
    times.card.push(await time('.sidecaster-button', /sidepanel\.html$/, formatClock(gameSeconds)));
  }
  await devtools.send('Extensions.uninstall', empty);

  const [bare, card] = [median(times.bare), median(times.card)];
  return [
    {
      measure: 'First click, panel closed and worker asleep',
      found: `${(card / bare).toFixed(1)} times: ${card.toFixed(0)} ms against ${bare.toFixed(0)} ms`,
      target: 'at most 2 times an empty panel',
      isMet: card <= 2 * bare,
    },
  ];
}
