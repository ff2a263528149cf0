import type { Brief } from '../../analysis/brief';
import { openGap } from '../../analysis/doubts';
import { formatClock } from '../../match/clock';
import type { Gap } from '../../match/gaps';
import type { Voice } from './voice';

const clock = (time: number): string => formatClock(time / 1000);

const LOST = { kill: 'a death', structure: 'a fallen building', monster: 'a slain monster' };

function whatIsMissing(gap: Gap): string {
  if (gap.missing === 'events') return `from ${clock(gap.from)} to ${clock(gap.until)}`;
  return gap.missing === 'gold'
    ? 'in its gold figures'
    : `at ${clock(gap.from)}, where ${LOST[gap.missing]} is missing`;
}

/** Admits what the timeline has left out, as a sentence without its full stop. */
export function gapSentence(brief: Brief): string | null {
  const losses = brief.gaps.filter((gap) => gap.missing !== 'gold');
  const [first = brief.gaps[0], second] = losses;
  if (!first) return null;
  const gap = second ? `gaps, starting at ${clock(first.from)}` : `a gap ${whatIsMissing(first)}`;
  return `The match data has ${gap}, so ${first.missing === 'gold' ? 'the gold is uncertain' : 'totals may be too low'}`;
}

/** A moment of which the timeline holds nothing. */
export function tellOpenGap({ brief }: Voice): { headline: string; drafts: string[][] } {
  const since = clock(openGap(brief)!.from);
  return {
    headline: 'A gap in the match data',
    drafts: [
      [
        `The match data is missing from ${since} on, so this moment cannot be explained`,
        'Totals may be too low, and the gold is uncertain',
      ],
    ],
  };
}
