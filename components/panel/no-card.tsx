import { LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../lib/language/words';
import { formatClock } from '../../lib/match/clock';
import { noticeWords } from '../../lib/panel/notices';
import type { Notice } from '../../lib/viewing/shown';
import type { Watching } from '../../lib/youtube/protocol';
import { ClockCheck } from './clock-check';
import { ClockForm } from './clock-form';

/** Why a click has no card, and what would give it one. */
export function NoCard({ notice, click }: { notice: Notice; click: Watching | null }): ReactNode {
  const { what, next } = noticeWords(notice);
  const guess =
    notice.kind === 'no-clock' && notice.guess !== undefined ? formatClock(notice.guess) : undefined;
  return (
    <section className="sheet message" data-testid="notice">
      <h2>
        {notice.kind === 'reading' && <LoaderCircle size={16} className="spinning" />}
        {what}
      </h2>
      <p>{next}</p>
      {guess && <p>{t('panel.notice.guess', { clock: guess })}</p>}
      {notice.kind === 'no-clock' && click && <ClockForm key={click.time} view={click} suggestion={guess} />}
      {notice.kind === 'unconfirmed' && <ClockCheck />}
    </section>
  );
}
