import { Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../lib/language/words';
import { updateSettings, useSettings } from '../../lib/storage/settings-store';

interface SwitchProps {
  name: 'followAlong' | 'readAloud';
  label: string;
  hint: string;
}

function Switch({ name, label, hint }: SwitchProps): ReactNode {
  const isOn = useSettings((state) => state.settings[name]);
  return (
    <label className="switch" title={hint}>
      <input
        type="checkbox"
        role="switch"
        checked={isOn}
        onChange={() => void updateSettings({ [name]: !isOn })}
      />
      {label}
    </label>
  );
}

export function Actions({ onExplain }: { onExplain: (() => Promise<void>) | null }): ReactNode {
  return (
    <div className="actions">
      <button className="button primary" disabled={!onExplain} onClick={() => void onExplain?.()}>
        <Sparkles size={15} />
        {t('explain')}
      </button>
      <div className="switches">
        <Switch name="followAlong" label={t('panel.follow')} hint={t('panel.followHint')} />
        <Switch name="readAloud" label={t('panel.aloud.switch')} hint={t('popup.aloud.newCards')} />
      </div>
    </div>
  );
}
