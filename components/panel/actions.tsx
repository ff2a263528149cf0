import { Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../lib/language/words';
import { updateSettings, useSettings } from '../../lib/storage/settings-store';

export function Actions({ onExplain }: { onExplain: (() => Promise<void>) | null }): ReactNode {
  const follows = useSettings((state) => state.settings.followAlong);
  return (
    <div className="actions">
      <button className="button primary" disabled={!onExplain} onClick={() => void onExplain?.()}>
        <Sparkles size={15} />
        {t('explain')}
      </button>
      <label className="switch" title={t('panel.followHint')}>
        <input
          type="checkbox"
          role="switch"
          checked={follows}
          onChange={() => void updateSettings({ followAlong: !follows })}
        />
        {t('panel.follow')}
      </label>
    </div>
  );
}
