import { Globe } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../lib/language/words';
import { allowLookUps } from '../../lib/storage/look-up-consent';

export function Consent({ onAllowed, onDeclined }: { onAllowed(): void; onDeclined(): void }): ReactNode {
  return (
    <div className="consent" data-testid="consent">
      <h3>{t('panel.finder.consent.title')}</h3>
      <p>
        {t('panel.finder.consent.what')} {t('panel.finder.consent.undo')}
      </p>
      <div className="choices">
        <button
          className="button primary"
          onClick={() => void allowLookUps().then((isAllowed) => (isAllowed ? onAllowed() : onDeclined()))}
        >
          <Globe size={15} />
          {t('panel.finder.consent.allow')}
        </button>
        <button className="button" onClick={onDeclined}>
          {t('panel.finder.consent.decline')}
        </button>
      </div>
    </div>
  );
}
