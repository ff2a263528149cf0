import type { ReactNode } from 'react';
import { useSettings } from '../../lib/storage/settings-store';
import { GLOSSARY } from '../../lib/wording/languages/en-glossary';

const TERMS = new RegExp(`\\b(?:${GLOSSARY.map(([pattern]) => `(${pattern})`).join('|')})\\b`, 'g');

/** For a newcomer, each term has its meaning as a tooltip. */
export function WithTerms({ text }: { text: string }): ReactNode {
  const isNewcomer = useSettings((state) => state.settings.level === 'newcomer');
  if (!isNewcomer) return text;
  const matches = [...text.matchAll(TERMS)];
  const ends = [0, ...matches.map((match) => match.index + match[0].length)];
  return [
    ...matches.flatMap(({ 0: term, index, ...groups }, at) => [
      text.slice(ends[at], index),
      <abbr key={index} title={GLOSSARY.find((_, row) => groups[row + 1])![1]}>
        {term}
      </abbr>,
    ]),
    text.slice(ends.at(-1)),
  ];
}
