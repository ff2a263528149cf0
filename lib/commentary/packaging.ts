import { instructionsOf, type PromptOptions } from './prompt';

/** Small models announce their answer ("Commentary:", "Here is the reworded text:") and put it in quotation marks. */
function unwrap(sentence: string): string {
  const text = sentence.replace(
    /^[\w ',!]{0,40}\b(?:commenta(?:ry|tor)|story|answer|text|version|reworded):\s*/i,
    '',
  );
  const isHalfQuoted = (text.match(/["“”]/g)?.length ?? 0) % 2 === 1;
  return isHalfQuoted ? text.replace(/^["“]|["”]$/, '') : text;
}

const openingOf = (sentence: string): string | undefined =>
  sentence
    .toLowerCase()
    .match(/\p{L}+/gu)
    ?.slice(0, 4)
    .join(' ');

/** A model's sentences less what is not commentary, such as its instructions said back, or talk of itself. */
export function withoutPackaging(sentences: string[], options: PromptOptions): string[] {
  const echoes = instructionsOf(options).flatMap((instruction) => instruction.split('. ').map(openingOf));
  // The answer to a question may well be "I cannot tell".
  const isAboutItself = (text: string): boolean =>
    !options.question && /^en\b/.test(options.language) && /^I(?:['’]m| am) /.test(text);
  return sentences
    .map(unwrap)
    .filter((text) => text && !isAboutItself(text) && !echoes.includes(openingOf(text)));
}
