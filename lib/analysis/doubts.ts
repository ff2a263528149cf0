import type { Gap } from '../match/gaps';

/** A part of the state that a gap in the timeline can leave wrong. */
export type Figure = 'kills' | 'towers' | 'inhibitors' | 'dragons' | 'barons' | 'items' | 'gold';

const SPOILT_BY: Record<Gap['missing'], Figure[]> = {
  events: ['kills', 'towers', 'inhibitors', 'dragons', 'barons', 'items'],
  kill: ['kills'],
  structure: ['towers', 'inhibitors'],
  monster: ['dragons', 'barons'],
  gold: ['gold'],
};

interface Moment {
  gaps: Gap[];
  now: number;
}

/** The stretch with no events that `now` lies in. */
export const openGap = ({ gaps, now }: Moment): Gap | undefined =>
  gaps.find((gap) => gap.missing === 'events' && gap.until >= now);

/** What cannot be vouched for. Counts stay in doubt for good, and gold until the next snapshot. */
export function unsureOf(moment: Moment): Figure[] {
  const figures = moment.gaps.flatMap((gap) => SPOILT_BY[gap.missing]);
  return [...new Set<Figure>(openGap(moment) ? [...figures, 'gold'] : figures)];
}

/** Whether something may have happened that is not on record. Then nothing is a first, a total or a lull. */
export const hasLostEvents = ({ gaps }: Moment): boolean => gaps.some((gap) => gap.missing !== 'gold');

export const isGoldKnown = (moment: Moment): boolean => !unsureOf(moment).includes('gold');
