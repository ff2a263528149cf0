import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe } from 'vitest';

const root = resolve(process.env.SIDECASTER_DATA ?? join(import.meta.dirname, '../../shared/data'));

export const dataPath = (...parts: string[]) => join(root, ...parts);

/** Every `step`th of a list that is slow to go through. Under `.ci/run`, all of it. */
export const oneIn = <Item>(step: number, items: Item[]) =>
  process.env.SIDECASTER_SKIP_NOTHING ? items : items.filter((_, index) => index % step === 0);

/** A suite that needs something optional. It says so when skipped, and fails instead under `.ci/run`. */
export function describeWith(need: string, present: boolean, name: string, suite: () => void) {
  if (present) return describe(name, suite);
  if (process.env.SIDECASTER_SKIP_NOTHING) throw new Error(`"${name}" needs ${need}`);
  process.stderr.write(`Skipped "${name}": it needs ${need}.\n`);
  return describe(name, (test) => test.skip(`needs ${need}`));
}

export const describeWithData = (name: string, suite: () => void) =>
  describeWith('the reference data (see docs/testing.md)', existsSync(root), name, suite);
