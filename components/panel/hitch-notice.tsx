import { LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { i18n } from '#i18n';
import { formatClock } from '../../lib/match/clock';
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
  const key = hitch.kind === 'no-clock' ? CAUSES[hitch.cause] : hitch.kind;
  const guess = hitch.kind === 'no-clock' && hitch.guess !== undefined ? formatClock(hitch.guess) : undefined;
  return (
    <section className="sheet message" data-testid="hitch" role="status">
      <h2>
        {hitch.kind === 'reading' && <LoaderCircle size={16} className="spinning" />}
        {i18n.t(`panel.hitch.${key}.what`)}
      </h2>
      <p>{i18n.t(`panel.hitch.${key}.next`)}</p>
      {guess && <p>{i18n.t('panel.hitch.guess', [guess])}</p>}
      {hitch.kind === 'no-clock' && <ClockForm key={hitch.view.time} view={hitch.view} suggestion={guess} />}
    </section>
  );
}
