import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { INDEX_DIR, openBundle, PUBLIC_DIR } from '../../cli/bundle-on-disk';
import type { Game } from '../../lib/match/game';
import type { BriefTimes } from './brief-in-page';
import type { Result, Stage } from './stage';

/** Of the full timelines if `npm run index` has been run, and else of the featured games' records. */
async function largestGame(): Promise<Game> {
  const folder = [join(INDEX_DIR, 'timelines'), join(PUBLIC_DIR, 'games')].find(existsSync)!;
  const sizeOf = (file: string): number => statSync(join(folder, file)).size;
  const [largest] = readdirSync(folder).sort((a, b) => sizeOf(b) - sizeOf(a));
  return (await openBundle().game(largest!.split('.')[0]!))!;
}

export async function measureBrief({ context }: Stage): Promise<Result[]> {
  const game = await largestGame();
  const { outputFiles } = await build({
    entryPoints: [join(import.meta.dirname, 'brief-in-page.ts')],
    bundle: true,
    globalName: 'globalThis.bench',
    tsconfigRaw: {},
    write: false,
  });
  const page = await context.newPage();
  await page.evaluate(outputFiles[0]!.text);
  const { slowest, longer, denser } = await page.evaluate<BriefTimes>(
    `bench.timeBriefs(${JSON.stringify(game)})`,
  );
  return [
    {
      measure: 'Brief, slowest moment',
      found: `${slowest.toFixed(2)} ms in ${game.id}, a ${game.detail} of ${game.events.length} events`,
      target: 'under 2 ms',
      isMet: slowest < 2,
    },
    {
      measure: 'Brief, 10 times the events',
      found: `${longer.toFixed(1)} times in a longer game, ${denser.toFixed(1)} times in a denser one`,
      target: 'at most 10 times',
      isMet: Math.max(longer, denser) <= 10,
    },
  ];
}
