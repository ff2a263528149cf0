import type { ReactNode } from 'react';
import { t } from '../../lib/language/words';

/** It leads to the front page: a game's own page would show the result. */
export function WikiLink(): ReactNode {
  return (
    <>
      <a href="https://lol.fandom.com/" target="_blank" rel="noreferrer">
        Leaguepedia
      </a>{' '}
      {t('panel.source.licence')}
    </>
  );
}
