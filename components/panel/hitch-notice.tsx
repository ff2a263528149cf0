import { LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { i18n } from '#i18n';
import { vouchForGame } from '../../lib/panel/explain';
import type { Hitch } from '../../lib/panel/store';
import { ClockForm } from './clock-form';

const CAUSES = {
  unseen: 'noFrame',
  'no-clock': 'noClock',
  'low-quality': 'lowQuality',
  unclear: 'unclear',
  break: 'break',
} as const;

export function HitchNotice({ hitch }: { hitch: Hitch }): ReactNode {
  const key =
    hitch.kind === 'no-clock' ? CAUSES[hitch.cause] : hitch.kind === 'other-game' ? 'otherGame' : hitch.kind;
  return (
    <section className="sheet message" data-testid="hitch" role="status">
      <h2>
        {hitch.kind === 'reading' && <LoaderCircle size={16} className="spinning" />}
        {i18n.t(`panel.hitch.${key}.what`)}
      </h2>
      <p>{i18n.t(`panel.hitch.${key}.next`)}</p>
      {hitch.kind === 'no-clock' && <ClockForm key={hitch.view.time} view={hitch.view} />}
      {hitch.kind === 'other-game' && (
        <button className="button" onClick={() => void vouchForGame(hitch.view, hitch.ordinal)}>
          {i18n.t('panel.hitch.otherGame.vouch')}
        </button>
      )}
    </section>
  );
}
