import type { ReactNode } from 'react';
import { useLanguage } from '../../lib/language/words';
import { useSettings } from '../../lib/storage/settings-store';
import { splitAtTerms } from '../../lib/wording/terms-in-text';

/** For a newcomer, each term has its meaning as a tooltip. */
export function WithTerms({ text }: { text: string }): ReactNode {
  const isNewcomer = useSettings((state) => state.settings.level === 'newcomer');
  const language = useLanguage();
  if (!isNewcomer) return text;
  return splitAtTerms(text, language).map(({ words, meaning }, index) =>
    meaning ? (
      <abbr key={index} title={meaning}>
        {words}
      </abbr>
    ) : (
      words
    ),
  );
}
