import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { STAND_IN_HOST } from '../demo/page-api';
import { openWatchTab } from '../demo/watch-tab';
import { VIDEOS, videoTimeAt, type Result, type Stage } from './stage';

const WATCH_SECONDS = 15;
const LONG_TASK_MS = 50;

interface TraceEvent {
  name: string;
  /** In microseconds. */
  dur?: number;
  args?: { data?: { url?: string } };
}

/** The milliseconds of each time that the extension's code runs during `visit`, from the browser's trace. */
async function runsDuring(
  { context, extensionId }: Stage,
  page: Page,
  visit: () => Promise<void>,
): Promise<number[]> {
  await context.browser()!.startTracing(page, { categories: ['devtools.timeline'] });
  await visit();
  const trace: { traceEvents: TraceEvent[] } = JSON.parse(String(await context.browser()!.stopTracing()));
  return trace.traceEvents
    .filter(
      ({ name, args }) =>
        /^(EvaluateScript|FunctionCall)$/.test(name) && args?.data?.url?.includes(extensionId),
    )
    .map(({ dur = 0 }) => dur / 1000);
}

/** What the extension does to a page that loads, changes video and plays, while nobody clicks. */
export async function measureIdlePage(stage: Stage): Promise<Result[]> {
  const page = await stage.context.newPage();
  await stage.stopWorkers();
  stage.server.requests.length = 0;

  const loading = await runsDuring(stage, page, async () => {
    const tab = await openWatchTab(page, VIDEOS[1]);
    await tab.button.waitFor();
    await tab.navigate(VIDEOS[0], { time: videoTimeAt(600) });
    await tab.play();
  });
  if (loading.length === 0) throw new Error('The trace does not show the content script at all.');
  const playing = await runsDuring(stage, page, () => sleep(WATCH_SECONDS * 1000));

  const requests = stage.server.requests.filter(
    ({ host, path }) => host !== STAND_IN_HOST || !/^\/(watch|stand-in)/.test(path),
  );
  const longest = Math.max(...loading, ...playing);
  const isAwake = await stage.isWorkerRunning();
  return [
    {
      measure: 'A page where nobody clicks',
      found: `${requests.length} requests, ${playing.length} runs in ${WATCH_SECONDS} s of play, longest task ${longest.toFixed(1)} ms, worker ${isAwake ? 'awake' : 'asleep'}`,
      target: 'no request, polling or long task',
      isMet: requests.length + playing.length === 0 && longest < LONG_TASK_MS && !isAwake,
    },
  ];
}
