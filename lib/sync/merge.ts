import { withStretch } from './stretches';
import { MAX_CORRECTIONS, type SyncMap } from './sync-map';

function without<Entry>(entries: Entry[], known: Entry[]): Entry[] {
  const texts = new Set(known.map((entry) => JSON.stringify(entry)));
  return entries.filter((entry) => !texts.has(JSON.stringify(entry)));
}

/** What to store when a map has gone from `base` to `mine`, while another window may have changed `stored` too. */
export function mergeMaps(base: SyncMap, mine: SyncMap, stored: SyncMap): SyncMap {
  const theirs = without(stored.stretches, base.stretches);
  const kept = without(stored.corrections, without(base.corrections, mine.corrections));
  const typedHere = without(mine.corrections, [...base.corrections, ...kept]);
  return {
    stretches: theirs.length > 0 ? mine.stretches.reduce(withStretch, theirs) : mine.stretches,
    corrections: [...kept, ...typedHere].slice(-MAX_CORRECTIONS),
  };
}
