import { Presets, SingleBar } from 'cli-progress';
import pLimit from 'p-limit';

/** Runs a few jobs at a time behind a progress bar, and stops at the first that throws. */
export async function withProgress<Job>(
  jobs: Job[],
  run: (job: Job) => Promise<void>,
  atOnce = 4,
): Promise<void> {
  const bar = new SingleBar({ stream: process.stderr, clearOnComplete: true }, Presets.shades_classic);
  const limit = pLimit(atOnce);
  bar.start(jobs.length, 0);
  try {
    await Promise.all(jobs.map((job) => limit(() => run(job).then(() => bar.increment()))));
  } finally {
    limit.clearQueue();
    bar.stop();
  }
}
