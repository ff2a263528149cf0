import { KEY_TYPES, type RiotRecord } from './records';
import { shuffled } from './seeded';

export interface Sampling {
  seed: number;
  /** Also keeps every kill, structure and monster, as the paper's section 5.3 proposes. */
  keepKeyEvents?: boolean;
}

/** One random record for each minute that has any, in time order. */
export function sampleRecords(
  gameId: string,
  records: RiotRecord[],
  { seed, keepKeyEvents }: Sampling,
): RiotRecord[] {
  const drawn = new Map<number, number>();
  for (const index of shuffled([...records.keys()], [seed, gameId], (index) => index)) {
    drawn.set(Math.floor(records[index]!.timestamp / 60_000), index);
  }
  const kept = new Set(drawn.values());
  return records.filter(({ type }, index) => kept.has(index) || (keepKeyEvents && KEY_TYPES.includes(type)));
}
