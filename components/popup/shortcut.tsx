import type { ReactNode } from 'react';
import { i18n } from '#i18n';
import { openShortcutSettings, ShortcutKeys } from '../shortcut';

export function Shortcut(): ReactNode {
  return (
    <footer>
      <span className="hint">{i18n.t('explain')}</span>
      <span className="keys">
        <ShortcutKeys />
      </span>
      <button
        className="link"
        aria-label={i18n.t('popup.shortcut.changeInFull')}
        onClick={() => void openShortcutSettings()}
      >
        {i18n.t('popup.shortcut.change')}
      </button>
    </footer>
  );
}
