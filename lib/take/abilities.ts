import { isBeforeRework } from '../match/names/reworks';
import type { Patch } from '../match/patch';
import table from './abilities.generated.json';

const NAMES = new Map<string, string[]>(Object.entries(table.champions));

/** The names of the passive, Q, W, E and R. Empty where the table does not have that patch's kit. */
export const abilitiesOf = (champion: string, patch: Patch): string[] =>
  isBeforeRework(champion, patch) ? [] : (NAMES.get(champion) ?? []);
