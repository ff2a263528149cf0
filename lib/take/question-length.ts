/** In characters. It has a file of its own so that the question box need not load the guard. */
export const MAX_QUESTION_LENGTH = 200;
