import type { Patch } from '../patch';
import { isBeforeRework } from './reworks';
import { TRAIT_TABLE, type ChampionTraits } from './trait-table';

export type { ChampionTraits, Trait } from './trait-table';

const TRAITS = new Map<string, ChampionTraits>(
  Object.entries(TRAIT_TABLE).map(([champion, [kind, range, traits, scaling, roles]]) => [
    champion,
    { class: kind, range, traits, scaling, roles },
  ]),
);

/** By display name. Null for an unknown champion, and for a patch before its last full rework. */
export const traitsOf = (champion: string, patch: Patch): ChampionTraits | null =>
  isBeforeRework(champion, patch) ? null : (TRAITS.get(champion) ?? null);
