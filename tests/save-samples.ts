import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { render } from '../lib/wording/render';
import { offCards, onCards } from './sample-parts';

const MOST_OF_A_KIND = 6;

/** With `SIDECASTER_SAMPLES=<dir>`, writes out every kind of statement in a language, for a person to read. */
export function saveSamples(language) {
  const folder = process.env.SIDECASTER_SAMPLES;
  if (!folder) return;
  const byKind = new Map();
  for (const sample of [...onCards, ...offCards])
    byKind.set(sample.part.kind, [...(byKind.get(sample.part.kind) ?? []), sample]);
  const blocks = [...byKind].map(([kind, samples]) => {
    const texts = Array.from({ length: MOST_OF_A_KIND }, (_, variant) => {
      const { part, brief } = samples[Math.floor((variant * samples.length) / MOST_OF_A_KIND)];
      return render(part, { language, cast: brief, level: 'fan', variant });
    });
    return [`# ${kind}`, ...new Set(texts)].join('\n');
  });
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, `${language.code}.txt`), blocks.join('\n') + '\n');
}
