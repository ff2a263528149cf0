const ABBREVIATION = /\b(?:Dr|Mr|vs|approx|e\.g|i\.e|No)\.\s*$|^\s*\d+\.\s*$/;
const CLOSED = /(?:[.!?]["')*]*\s+|[。！？]|\n\s*)$/;

/** Models write Markdown even when asked not to, and the card shows plain text. */
const plain = (sentence: string): string =>
  sentence
    .replace(/^\s*(?:#+|[-*•>]|\d+[.)])\s+/, '')
    .replace(/[*`]+/g, '')
    .replace(/\s+/g, ' ')
    .trim();

/** Splits streamed text into the sentences that are complete, and what is still to be finished. */
export function takeSentences(
  text: string,
  language: string,
  isFinal: boolean,
): { sentences: string[]; rest: string } {
  const segments: string[] = [];
  for (const { segment } of new Intl.Segmenter(language, { granularity: 'sentence' }).segment(text)) {
    segments.push(ABBREVIATION.test(segments.at(-1) ?? '') ? segments.pop() + segment : segment);
  }
  const last = segments.at(-1) ?? '';
  const rest = isFinal || (CLOSED.test(last) && !ABBREVIATION.test(last)) ? '' : (segments.pop() ?? '');
  return { sentences: segments.map(plain).filter((sentence) => /\p{L}/u.test(sentence)), rest };
}
