import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { openWatchTab } from '../demo/watch-tab';
import { explainAt, VIDEOS, videoTimeAt, type Result, type Stage } from './stage';

const NAVIGATIONS = 100;
const CLICKS_EACH = 5;
const SAMPLE_EVERY = 20;
/** Between the 300th click and the 500th. One listener or one frame kept for each would be far more. */
const LEVEL = { heapShare: 0.1, listeners: 20 };

interface Sample {
  megabytes: number;
  listeners: number;
}

async function sample(page: Page): Promise<Sample> {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  const { jsEventListeners } = await session.send('Memory.getDOMCounters');
  await session.detach();
  return { megabytes: (usedSize + backingStorageSize) / 1e6, listeners: jsEventListeners };
}

function resultOf(place: string, samples: Sample[]): Result {
  const [middle, last] = [samples[2]!, samples.at(-1)!];
  const heaps = samples.map(({ megabytes }) => megabytes.toFixed(1)).join(', ');
  return {
    measure: `${NAVIGATIONS * CLICKS_EACH} explanations, ${NAVIGATIONS} navigations: ${place}`,
    found: `heap ${heaps} MB; listeners ${samples.map(({ listeners }) => listeners).join(', ')}`,
    target: 'both level off',
    isMet:
      last.megabytes <= middle.megabytes * (1 + LEVEL.heapShare) &&
      last.listeners <= middle.listeners + LEVEL.listeners,
  };
}

/** Every click is on a new second, so each makes a new card. */
export async function measureLongVisit({ context }: Stage): Promise<Result[]> {
  const tab = await openWatchTab(await context.newPage(), VIDEOS[1]);
  const panel = await explainAt(context, tab, 30);
  const samples = { panel: [] as Sample[], page: [] as Sample[] };

  for (let visit = 1; visit <= NAVIGATIONS; visit++) {
    const from = 200 + 12 * visit;
    await tab.navigate(VIDEOS[visit % 2]!, { time: videoTimeAt(from) });
    for (let click = 0; click < CLICKS_EACH; click++) await explainAt(context, tab, from + click);
    if (visit % SAMPLE_EVERY !== 0) continue;
    // Cards are still being stored.
    await sleep(2000);
    samples.panel.push(await sample(panel));
    samples.page.push(await sample(tab.page));
  }
  return [resultOf('the panel', samples.panel), resultOf('the page', samples.page)];
}
