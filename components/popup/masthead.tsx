import { PanelRightOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../lib/language/words';
import { Notice } from '../notice';
import { useOpenPanel } from './use-open-panel';

export function Masthead(): ReactNode {
  const { ready, failed, open } = useOpenPanel();
  return (
    <header>
      <h1>Sidecaster</h1>
      <button
        className="button primary"
        disabled={!ready}
        onClick={() => void open().then((opened) => opened && window.close())}
      >
        <PanelRightOpen size={15} />
        {t('popup.openPanel')}
      </button>
      {failed && <Notice tone="problem" title={t('popup.noPanel')} />}
    </header>
  );
}
