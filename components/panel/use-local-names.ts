import { useEffect } from 'react';
import { useLanguage } from '../../lib/language/words';
import type { Patch } from '../../lib/match/patch';

/** Fetches a patch's names in the page's language. The card does not wait for them. */
export function useLocalNames(patch: Patch | undefined): void {
  const code = useLanguage((language) => language.code);
  useEffect(() => {
    if (patch === undefined || code === 'en') return;
    import('../../lib/language/local-names').then(({ learnNames }) => learnNames(patch)).catch(reportError);
  }, [patch, code]);
}
