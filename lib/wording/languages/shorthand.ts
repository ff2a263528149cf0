import type { Term } from '../../story/terms';

// Shorthand for the three selects that most messages use. Each gives plain ICU.

/** Two or three phrasings, of which the statement's variant picks one. */
export const either = (first: string, second: string, third?: string): string =>
  third
    ? `{variant3, select, 0 {${first}} 1 {${second}} other {${third}}}`
    : `{variant2, select, 0 {${first}} other {${second}}}`;

export const when = (flag: string, yes: string, no = ''): string =>
  `{${flag}, select, true {${yes}} other {${no}}}`;

export const gloss = (term: Term, text: string): string => `{gloss, select, ${term} { (${text})} other {}}`;
