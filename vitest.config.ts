import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';
import { WxtVitest } from 'wxt/testing/vitest-plugin';

const SLOWEST_FIRST = ['/tests/data/', '/tests/browser/', '/'];

/** The quick files go last, so that no worker is left to finish a long one alone. */
class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number =>
      SLOWEST_FIRST.findIndex((folder) => moduleId.includes(folder));
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}

/** A browser test spends much of its time waiting, but each holds a whole browser. */
const maxWorkers = Math.min(4, Math.max(2, Math.floor(availableParallelism() / 2)));

export default defineConfig({
  test: {
    maxWorkers,
    sequence: { sequencer: SlowestFirst },
    projects: [
      {
        plugins: [WxtVitest()],
        test: {
          name: 'unit',
          include: ['{cli,components,lib,tools}/**/*.test.ts', 'tests/data/**/*.test.ts'],
          setupFiles: ['tests/between-files.ts'],
          isolate: false,
          maxWorkers,
          testTimeout: 240_000,
          hookTimeout: 240_000,
          expect: { poll: { timeout: 30_000 } },
        },
      },
      {
        test: {
          name: 'browser',
          include: ['tests/browser/**/*.test.ts'],
          // Each file starts its own browser, and Playwright need not be loaded again for that.
          isolate: false,
          maxWorkers,
          testTimeout: 120_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: 30_000 } },
        },
      },
    ],
  },
});
