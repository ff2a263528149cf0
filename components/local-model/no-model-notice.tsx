import type { ReactNode } from 'react';
import { chosenModel } from '../../lib/chosen-model/chosen-model';
import { t } from '../../lib/language/words';
import { useSettings } from '../../lib/storage/settings-store';
import { Notice } from '../notice';

/** Says why cards have no take, when the viewer has asked for a model's but picked no model. */
export function NoModelNotice({ onOpenSettings }: { onOpenSettings?: () => void }): ReactNode {
  const isMissing = useSettings(({ settings }) => settings.engine !== 'narrator' && !chosenModel(settings));
  if (!isMissing) return null;
  return (
    <Notice tone="info" title={t('failure.missingModel.what')}>
      <p>{t('model.narratorMeanwhile')}</p>
      {onOpenSettings && (
        <button className="button" onClick={onOpenSettings}>
          {t('panel.settings')}
        </button>
      )}
    </Notice>
  );
}
