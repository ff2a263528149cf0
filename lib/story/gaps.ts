import type { Brief } from '../analysis/brief';
import type { Claim } from './statement';

/** Admits what the timeline has left out. */
export function admissionOf({ gaps }: Brief): Claim | undefined {
  const [first = gaps[0], second] = gaps.filter((gap) => gap.missing !== 'gold');
  if (!first) return undefined;
  const { missing, from: at, until } = first;
  return { fact: second ? { kind: 'gaps', at } : { kind: 'gap', missing, at, until }, events: [] };
}
