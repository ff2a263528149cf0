import { checksumOf } from '../checksum';

/** A seeded order in which each entry's rank depends on its own key alone, so a larger sample extends a smaller. */
export function shuffled<Entry>(entries: Entry[], seed: unknown, keyOf: (entry: Entry) => unknown): Entry[] {
  return entries
    .map((entry) => ({ entry, rank: checksumOf([seed, keyOf(entry)]) }))
    .sort((a, b) => Number(a.rank > b.rank) - Number(a.rank < b.rank))
    .map(({ entry }) => entry);
}
