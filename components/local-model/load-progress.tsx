import './load-progress.css';
import type { ReactNode } from 'react';
import { t } from '../../lib/language/words';
import { updateSettings } from '../../lib/storage/settings-store';

interface LoadProgressProps {
  name: string;
  status: { type: 'downloading' | 'loading'; progress: number };
}

/** Cancel withdraws the choice of model, and with it the consent to download. Finished files stay. */
export function LoadProgress({ name, status }: LoadProgressProps): ReactNode {
  const label = t(`local.${status.type}`, { model: name });
  return (
    <div className="load-progress" data-testid="model-progress">
      <p>
        <strong>{label}</strong>
        <span>{Math.floor(status.progress * 100)}%</span>
      </p>
      <progress value={status.progress} aria-label={label} />
      {status.type === 'downloading' && (
        <div>
          <small>{t('local.keepPanelOpen')}</small>
          <button className="button" onClick={() => void updateSettings({ localModel: null })}>
            {t('local.cancel')}
          </button>
        </div>
      )}
    </div>
  );
}
