import { RotateCcw } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { t } from '../../lib/language/words';
import { formatClock } from '../../lib/match/clock';
import { InputError } from '../../lib/match/game';
import { WikiError } from '../../lib/sources/wiki/wiki-error';
import type { Finding } from '../../lib/viewing/state';
import { EnglishDetail } from '../english-detail';
import { Notice } from '../notice';
import { Consent } from '../panel/consent';
import { useViewing } from '../panel/use-viewing';

const KEYS = {
  busy: 'busy',
  blocked: 'blocked',
  'server-error': 'serverError',
  'not-found': 'notFound',
  timeout: 'timeout',
  unreachable: 'unreachable',
  failed: 'failed',
  damaged: 'damaged',
  'not-uploaded': 'notUploaded',
  'other-teams': 'otherTeams',
  'no-data': 'noData',
  'no-timeline': 'noTimeline',
} as const;

/** Nothing is retried unasked. The button only waits out the wiki's refusal. */
function RetryButton({ retry, at }: { retry(): void; at: number }): ReactNode {
  const [now, setNow] = useState(Date.now);
  const wait = Math.ceil((at - now) / 1000);
  useEffect(() => {
    const timer = at > now ? setTimeout(() => setNow(Date.now()), 1000) : undefined;
    return () => clearTimeout(timer);
  }, [at, now]);
  return (
    <button className="button" disabled={wait > 0} onClick={retry}>
      <RotateCcw size={12} />
      {wait > 0
        ? t('panel.finder.problem.retryIn', { time: formatClock(wait) })
        : t('panel.finder.problem.retry')}
    </button>
  );
}

export function ProblemNotice({ error, step }: NonNullable<Finding['problem']>): ReactNode {
  const viewing = useViewing();
  if (error instanceof InputError) {
    return (
      <Notice tone="problem" title={t('panel.finder.problem.input')}>
        <EnglishDetail summary={t(`panel.finder.input.${error.fault}`)} lines={[error.message]} />
      </Notice>
    );
  }
  const { fault, retryAt } = error instanceof WikiError ? error : { fault: null, retryAt: 0 };
  if (fault === 'not-allowed')
    return <Consent onAllowed={() => void viewing.find(step)} onDeclined={viewing.dismissProblem} />;
  const key = fault && KEYS[fault];
  // The countdown stays outside the alert, which a screen reader would repeat each second.
  return (
    <div className="problem-step">
      <Notice tone="problem" title={t(`panel.finder.problem.${key ?? 'other'}`)}>
        {key && <p>{t(`panel.finder.problem.${key}Next`)}</p>}
      </Notice>
      <RetryButton retry={() => void viewing.find(step, true)} at={retryAt} />
    </div>
  );
}
