import { PanelRightOpen } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { browser } from 'wxt/browser';
import { i18n } from '#i18n';
import { Notice } from '../notice';

export function Masthead(): ReactNode {
  const [windowId, setWindowId] = useState<number>();
  const [failed, setFailed] = useState(false);
  // Found in advance: an `await` in the click would lose the gesture that opening the panel needs.
  useEffect(() => void browser.windows.getCurrent().then(({ id }) => setWindowId(id)), []);

  async function openPanel(): Promise<void> {
    if (windowId === undefined) return;
    try {
      await browser.sidePanel.open({ windowId });
      window.close();
    } catch {
      setFailed(true);
    }
  }

  return (
    <header>
      <h1>{i18n.t('extension.name')}</h1>
      <button className="button primary" disabled={windowId === undefined} onClick={() => void openPanel()}>
        <PanelRightOpen size={15} />
        {i18n.t('popup.openPanel')}
      </button>
      {failed && <Notice tone="problem" title={i18n.t('popup.noPanel')} />}
    </header>
  );
}
