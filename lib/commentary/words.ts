// prettier-ignore
export const NUMBER_WORDS = [
  'zero', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten', 'eleven', 'twelve',
];
export const ORDINALS = ['', 'first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth'];

export const spell = (count: number): string => NUMBER_WORDS[count] ?? String(count);

export const withArticle = (noun: string): string => `${/^[aeiou]/i.test(noun) ? 'an' : 'a'} ${noun}`;

/** "a kill", "two kills". */
export const counted = (count: number, noun: string): string =>
  count === 1 ? withArticle(noun) : `${spell(count)} ${noun}s`;

export const listOf = (items: string[]): string =>
  items.length <= 2 ? items.join(' and ') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;

export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const wordCount = (text: string): number => text.split(/\s+/).filter(Boolean).length;

/** Gold is estimated between frames, so it is never given more finely than the estimate allows. */
export function roughGold(gold: number): string {
  const amount = Math.abs(gold);
  if (amount < 950) return String(Math.round(amount / 100) * 100);
  return `${amount < 5000 ? Math.round(amount / 500) / 2 : Math.round(amount / 1000)}k`;
}

/** "40 seconds", "a minute and a half", "three minutes". */
export function roughSpan(milliseconds: number): string {
  const seconds = milliseconds / 1000;
  if (seconds < 52) return `${Math.max(5, Math.round(seconds / 5) * 5)} seconds`;
  if (seconds < 75) return 'a minute';
  if (seconds < 105) return '90 seconds';
  if (seconds >= 135 && seconds < 165) return 'two and a half minutes';
  if (seconds >= 195 && seconds < 225) return 'three and a half minutes';
  return `${spell(Math.round(seconds / 60))} minutes`;
}
