import { Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { i18n } from '#i18n';
import { explainActiveTab } from '../../lib/panel/explain';
import { usePanel } from '../../lib/panel/store';
import { updateSettings, useSettings } from '../../lib/storage/settings-store';

export function Actions(): ReactNode {
  const follows = useSettings((state) => state.settings.followAlong);
  const hasVideo = usePanel((state) => state.videoId !== null);
  return (
    <div className="actions">
      <button className="button primary" disabled={!hasVideo} onClick={() => void explainActiveTab()}>
        <Sparkles size={15} />
        {i18n.t('explain')}
      </button>
      <label className="switch" title={i18n.t('panel.followHint')}>
        <input
          type="checkbox"
          role="switch"
          checked={follows}
          onChange={() => void updateSettings({ followAlong: !follows })}
        />
        {i18n.t('panel.follow')}
      </label>
    </div>
  );
}
