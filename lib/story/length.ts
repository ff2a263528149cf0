import { partsOf, type Part } from './statement';

export const MAX_WORDS = 70;

export const lengthOf = (part: Part): number => 4 + 4 * partsOf(part).length;
