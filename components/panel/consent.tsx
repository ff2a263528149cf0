import { Globe } from 'lucide-react';
import type { ReactNode } from 'react';
import { i18n } from '#i18n';
import { updateSettings } from '../../lib/storage/settings-store';

export function Consent({ onAllowed, onDeclined }: { onAllowed(): void; onDeclined(): void }): ReactNode {
  return (
    <div className="consent" data-testid="consent">
      <h3>{i18n.t('panel.finder.consent.title')}</h3>
      <p>
        {i18n.t('panel.finder.consent.what')} {i18n.t('panel.finder.consent.undo')}
      </p>
      <div className="choices">
        <button
          className="button primary"
          onClick={() => void updateSettings({ lookUps: true }).then(onAllowed)}
        >
          <Globe size={15} />
          {i18n.t('panel.finder.consent.allow')}
        </button>
        <button className="button" onClick={onDeclined}>
          {i18n.t('panel.finder.consent.decline')}
        </button>
      </div>
    </div>
  );
}
