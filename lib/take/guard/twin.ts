import { FOREIGN_RESULT } from '../result-words';
import { SLOT } from '../slots';

/** Stands between an English sentence and its translation, on one line. */
export const TWIN_MARK = '||';

export const isEnglishTag = (language: string): boolean => /^en\b/i.test(language);

export function halvesOf(line: string): [english: string, translation: string | null] {
  const at = line.indexOf(TWIN_MARK);
  return at < 0 ? [line.trim(), null] : [line.slice(0, at).trim(), line.slice(at + TWIN_MARK.length).trim()];
}

const slotsIn = (text: string): string => [...new Set(text.match(SLOT))].sort().join();

const digitsIn = (text: string): string =>
  (
    text
      .normalize('NFKC')
      .replace(SLOT, '')
      .match(/\p{Nd}+/gu) ?? []
  )
    .sort()
    .join();

/** A character of Chinese, Japanese or Korean says as much as two or three letters. */
const lengthOf = (text: string): number =>
  text.length +
  1.8 * (text.match(/\p{sc=Han}/gu)?.length ?? 0) +
  (text.match(/[\p{sc=Hangul}]/gu)?.length ?? 0) +
  0.4 * (text.match(/[\p{sc=Hiragana}\p{sc=Katakana}]/gu)?.length ?? 0);

const INNER_STOP = /(?<!\bDr|\d)[.!?…]\s+\S|[。！？]\s*\S|\|\|/;
const GAINING = /\b(?:win|los[et]|gain|get|earn|buy|grant|give|kill|slay|tak|secur|becom|beat)/i;

/** Whether a translation looks like its English. Its meaning is taken on trust. */
export function isTwin(english: string, translation: string): boolean {
  const ratio = lengthOf(translation) / english.length;
  return (
    slotsIn(english) === slotsIn(translation) &&
    digitsIn(english) === digitsIn(translation) &&
    !INNER_STOP.test(translation) &&
    ratio > 0.5 &&
    ratio < 1.8 &&
    (!FOREIGN_RESULT.test(translation) || GAINING.test(english))
  );
}
