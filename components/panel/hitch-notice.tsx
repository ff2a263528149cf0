import { LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { i18n } from '#i18n';
import { formatClock } from '../../lib/match/clock';
import { hitchWords } from '../../lib/panel/notices';
import type { Hitch } from '../../lib/panel/store';
import { ClockForm } from './clock-form';

export function HitchNotice({ hitch }: { hitch: Hitch }): ReactNode {
  const { what, next } = hitchWords(hitch);
  const guess = hitch.kind === 'no-clock' && hitch.guess !== undefined ? formatClock(hitch.guess) : undefined;
  return (
    <section className="sheet message" data-testid="hitch">
      <h2>
        {hitch.kind === 'reading' && <LoaderCircle size={16} className="spinning" />}
        {what}
      </h2>
      <p>{next}</p>
      {guess && <p>{i18n.t('panel.hitch.guess', [guess])}</p>}
      {hitch.kind === 'no-clock' && <ClockForm key={hitch.view.time} view={hitch.view} suggestion={guess} />}
    </section>
  );
}
