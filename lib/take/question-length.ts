// A file of its own, so that the question box need not load the guard.

export const MAX_QUESTION_LENGTH = 200;

/** As a person counts them: an emoji or a Hangul syllable is one, however it is encoded. */
export const charactersOf = (text: string): string[] =>
  Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
