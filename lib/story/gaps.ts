import type { Brief } from '../analysis/brief';
import type { Play } from '../analysis/plays';
import type { Claim } from './statement';

/** Admits what the timeline has left out. */
export function admissionOf({ gaps }: Brief): Claim | undefined {
  const [first = gaps[0], second] = gaps.filter((gap) => gap.missing !== 'gold');
  if (!first) return undefined;
  const { missing, from: at, until } = first;
  return { fact: second ? { kind: 'gaps', at } : { kind: 'gap', missing, at, until }, events: [] };
}

/** A play that ended this soon before a gap may have gone on, and ended otherwise. */
const RUNS_INTO_GAP = 30_000;

/** The plays that no gap touches, in order, with or without the card's own. */
export const wholePlays = ({ otherPlays, play, gaps }: Brief, withCurrent = false): Play[] =>
  [...otherPlays, ...(play && withCurrent ? [play] : [])]
    .filter(({ start, end }) =>
      gaps.every(
        (gap) =>
          gap.missing === 'gold' || gap.from > end + RUNS_INTO_GAP || gap.until < start - RUNS_INTO_GAP,
      ),
    )
    .sort((a, b) => a.start - b.start);
