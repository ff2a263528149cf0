import { Globe, RotateCcw } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { i18n } from '#i18n';
import { formatClock } from '../../lib/match/clock';
import { InputError } from '../../lib/match/game';
import { WikiError } from '../../lib/sources/wiki/wiki-error';
import type { Finder } from '../../lib/panel/finder-state';
import { updateSettings } from '../../lib/storage/settings-store';
import { Notice } from '../notice';

type Problem = NonNullable<Finder['problem']>;

const KEYS = {
  busy: 'busy',
  unreachable: 'unreachable',
  failed: 'failed',
  'no-data': 'noData',
  'no-timeline': 'noTimeline',
} as const;

function Consent({ retry }: Pick<Problem, 'retry'>): ReactNode {
  return (
    <div className="consent" data-testid="consent">
      <h3>{i18n.t('panel.finder.consent.title')}</h3>
      <p>
        {i18n.t('panel.finder.consent.what')} {i18n.t('panel.finder.consent.undo')}
      </p>
      <button className="button primary" onClick={() => void updateSettings({ lookUps: true }).then(retry)}>
        <Globe size={15} />
        {i18n.t('panel.finder.consent.allow')}
      </button>
    </div>
  );
}

/** Nothing is retried unasked. The button only waits out the wiki's refusal. */
function RetryButton({ retry, at }: Pick<Problem, 'retry'> & { at: number }): ReactNode {
  const [now, setNow] = useState(Date.now);
  const wait = Math.ceil((at - now) / 1000);
  useEffect(() => {
    const timer = at > now ? setTimeout(() => setNow(Date.now()), 1000) : undefined;
    return () => clearTimeout(timer);
  }, [at, now]);
  return (
    <button className="button" disabled={wait > 0} onClick={() => void retry?.()}>
      <RotateCcw size={12} />
      {wait > 0
        ? i18n.t('panel.finder.problem.retryIn', [formatClock(wait)])
        : i18n.t('panel.finder.problem.retry')}
    </button>
  );
}

export function ProblemNotice({ error, retry }: Problem): ReactNode {
  if (error instanceof InputError) {
    return (
      <Notice tone="problem" title={i18n.t('panel.finder.problem.input')}>
        <p>{error.message}</p>
      </Notice>
    );
  }
  const { fault, retryAt } = error instanceof WikiError ? error : { fault: null, retryAt: 0 };
  if (fault === 'not-allowed') return <Consent retry={retry} />;
  const key = fault && KEYS[fault];
  // The countdown stays outside the alert, which a screen reader would repeat each second.
  return (
    <div className="problem-step">
      <Notice tone="problem" title={i18n.t(`panel.finder.problem.${key ?? 'other'}`)}>
        {key && <p>{i18n.t(`panel.finder.problem.${key}Next`)}</p>}
      </Notice>
      {retry && !fault?.startsWith('no-') && <RetryButton retry={retry} at={retryAt} />}
    </div>
  );
}
