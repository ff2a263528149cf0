import type { Language } from './language';

/** A term is a whole word, though Korean joins a particle to its end. */
const asWord = (pattern: string): string => String.raw`(?<![\p{L}\d])(?:${pattern})(?![\p{sc=Latin}\d])`;

/** A text in stretches, of which the glossary's terms have a meaning. */
export function splitAtTerms(text: string, { glossary }: Language): { words: string; meaning?: string }[] {
  const anyTerm = new RegExp(`(${asWord(glossary.map(([pattern]) => pattern).join('|'))})`, 'u');
  const meaningOf = (term: string): string | undefined =>
    glossary.find(([pattern]) => new RegExp(`^(?:${pattern})$`, 'u').test(term))?.[1];
  return text
    .split(anyTerm)
    .map((words, index) => (index % 2 ? { words, meaning: meaningOf(words) } : { words }));
}
