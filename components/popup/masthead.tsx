import { PanelRightOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { i18n } from '#i18n';
import { Notice } from '../notice';
import { useOpenPanel } from './use-open-panel';

export function Masthead(): ReactNode {
  const { ready, failed, open } = useOpenPanel();
  return (
    <header>
      <h1>{i18n.t('extension.name')}</h1>
      <button
        className="button primary"
        disabled={!ready}
        onClick={() => void open().then((opened) => opened && window.close())}
      >
        <PanelRightOpen size={15} />
        {i18n.t('popup.openPanel')}
      </button>
      {failed && <Notice tone="problem" title={i18n.t('popup.noPanel')} />}
    </header>
  );
}
