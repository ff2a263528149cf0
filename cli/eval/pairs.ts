import { InputError } from '../../lib/match/game';
import { CASTER, type Item, type Run } from './run-file';

export type Pair = [string, string];

export interface JudgingOptions {
  pairs?: string;
  sample?: number;
}

/** Each system against each earlier one, so a later one is named first. */
export const allPairs = (systems: string[]): Pair[] =>
  systems.flatMap((earlier, index) => systems.slice(index + 1).map((later): Pair => [later, earlier]));

function pairsOf({ systems }: Run, typed: string | undefined): Pair[] {
  if (systems.length < 2) throw new InputError('Judging needs two systems, or one and captions.');
  const all = allPairs(systems);
  // The paper's way where there are captions.
  if (typed === undefined)
    return systems.includes(CASTER) ? all.filter((pair) => pair.includes(CASTER)) : all;
  const asked = typed.split(/[,;]/).filter((entry) => entry.trim());
  const pairs = (asked.length > 0 ? asked : ['']).map((entry) => {
    const names = entry.split(':').map((name) => name.trim().toLowerCase());
    const pair = all.find(
      (pair) => names.length === 2 && pair.every((system) => names.includes(system.toLowerCase())),
    );
    if (pair) return pair;
    throw new InputError(
      `"${entry.trim()}" is not a pair like ${all[0]!.join(':')}. The run has ${systems.join(', ')}.`,
    );
  });
  return [...new Set(pairs)];
}

/** What there is to judge. The items are in random order, so every judge's sample starts with the same ones. */
export function contestsOf(run: Run, { pairs, sample }: JudgingOptions): { item: Item; pair: Pair }[] {
  const chosen = pairsOf(run, pairs);
  return run.items.slice(0, sample).flatMap((item) => chosen.map((pair) => ({ item, pair })));
}
