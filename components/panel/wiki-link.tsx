import type { ReactNode } from 'react';
import { i18n } from '#i18n';

/** It leads to the front page: a game's own page would show the result. */
export function WikiLink(): ReactNode {
  return (
    <>
      <a href="https://lol.fandom.com/" target="_blank" rel="noreferrer">
        Leaguepedia
      </a>{' '}
      {i18n.t('panel.source.licence')}
    </>
  );
}
