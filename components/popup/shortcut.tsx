import { useEffect, useState, type ReactNode } from 'react';
import { browser } from 'wxt/browser';
import { i18n } from '#i18n';

export function Shortcut(): ReactNode {
  const [shortcut, setShortcut] = useState<string>();
  useEffect(() => {
    void browser.commands
      .getAll()
      .then((commands) => setShortcut(commands.find(({ name }) => name === 'explain')?.shortcut ?? ''));
  }, []);

  return (
    <footer>
      <span className="hint">{i18n.t('explain')}</span>
      <span className="keys">
        {shortcut === '' && i18n.t('popup.shortcut.none')}
        {shortcut && shortcut.split('+').map((key) => <kbd key={key}>{key}</kbd>)}
      </span>
      {/* A plain link may not lead to a page of the browser's own. */}
      <button
        className="link"
        aria-label={i18n.t('popup.shortcut.changeInFull')}
        onClick={() => void browser.tabs.create({ url: 'chrome://extensions/shortcuts' })}
      >
        {i18n.t('popup.shortcut.change')}
      </button>
    </footer>
  );
}
