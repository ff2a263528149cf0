import type { ReactNode } from 'react';
import { t } from '../../lib/language/words';
import { openShortcutSettings, ShortcutKeys } from '../shortcut';

export function Shortcut(): ReactNode {
  return (
    <footer>
      <span className="hint">{t('explain')}</span>
      <span className="keys">
        <ShortcutKeys />
      </span>
      <button
        className="link"
        aria-label={t('popup.shortcut.changeInFull')}
        onClick={() => void openShortcutSettings()}
      >
        {t('popup.shortcut.change')}
      </button>
    </footer>
  );
}
