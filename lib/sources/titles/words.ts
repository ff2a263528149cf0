/** Lower case, with no accents and no full-width letters. */
export const plain = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize()
    .toLowerCase();

/** A change of script ends a word, since Korean, Chinese and Japanese titles need no space there. */
const WORD = /[\p{Script=Latin}\d]+|(?:(?!\p{Script=Latin})\p{L})+/gu;

export const wordsOf = (text: string): string[] => plain(text).match(WORD) ?? [];

/** Spellings run together, so that "Gen.G", "GenG" and "gen g" are one. */
export const folded = (text: string): string => wordsOf(text).join('');

/** A pattern over words joined by spaces. Latin terms match whole words, and others match inside one too. */
export const terms = (source: string, flags = ''): RegExp =>
  new RegExp(`(?<![a-z\\d])(?:${source})(?![a-z\\d])`, `u${flags}`);
