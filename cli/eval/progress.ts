import { setMaxListeners } from 'node:events';
import { Presets, SingleBar } from 'cli-progress';
import pLimit from 'p-limit';

export function startBar(label: string, total: number): SingleBar {
  const format = `${label} {bar} {value}/{total}, {eta_formatted} left`;
  const options = { format, stream: process.stderr, clearOnComplete: true, etaBuffer: 100 };
  const bar = new SingleBar(options, Presets.shades_classic);
  bar.start(total, 0);
  return bar;
}

/** Maps a few jobs at a time behind a progress bar. The first failure stops those that are under way. */
export async function mapWithBar<Job, Result>(
  label: string,
  jobs: Job[],
  atOnce: number,
  run: (job: Job, signal: AbortSignal) => Promise<Result>,
): Promise<Result[]> {
  const bar = startBar(label, jobs.length);
  const limit = pLimit(atOnce);
  const stop = new AbortController();
  setMaxListeners(0, stop.signal);
  try {
    return await Promise.all(
      jobs.map((job) => limit(() => run(job, stop.signal).finally(() => bar.increment()))),
    );
  } finally {
    limit.clearQueue();
    stop.abort();
    bar.stop();
  }
}
