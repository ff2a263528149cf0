import type { ReactNode } from 'react';
import { i18n } from '#i18n';
import { openShortcutSettings, useShortcutKeys } from '../shortcut';

export function Shortcut(): ReactNode {
  const keys = useShortcutKeys();
  return (
    <footer>
      <span className="hint">{i18n.t('explain')}</span>
      <span className="keys">
        {keys?.length === 0 && i18n.t('popup.shortcut.none')}
        {keys?.map((key) => (
          <kbd key={key}>{key}</kbd>
        ))}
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
