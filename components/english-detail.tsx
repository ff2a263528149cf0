import type { ReactNode } from 'react';
import { currentLanguage } from '../lib/language/words';

/** What is wrong with a match file is only put exactly in English, so other languages get a summary first. */
export function EnglishDetail({ summary, lines }: { summary: string; lines: string[] }): ReactNode {
  const isTranslated = currentLanguage().code !== 'en';
  return (
    <>
      {isTranslated && <p>{summary}</p>}
      {lines.map((line) => (
        <p key={line} lang="en">
          {isTranslated ? <q>{line}</q> : line}
        </p>
      ))}
    </>
  );
}
