import { Check } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { t } from '../../lib/language/words';
import { formatClock } from '../../lib/match/clock';
import type { Watching } from '../../lib/youtube/protocol';
import { ClockForm } from './clock-form';
import { useViewing, useViewingState } from './use-viewing';

/** Shows the estimated clock as it runs, for the viewer to hold against the screen. */
export function ClockCheck(): ReactNode {
  const viewing = useViewing();
  const clock = useViewingState(({ location }) => (location?.kind === 'live' ? location.gameSeconds : null));
  const [typingFor, setTypingFor] = useState<Watching | null>(null);
  if (typingFor) return <ClockForm view={typingFor} onClose={() => setTypingFor(null)} />;
  return (
    <div className="choices">
      <button
        className="button primary"
        disabled={clock === null}
        onClick={() => void viewing.confirmClock()}
      >
        <Check size={15} />
        {t('panel.clock.confirm', { clock: clock === null ? '--:--' : formatClock(clock) })}
      </button>
      <button className="button" onClick={() => void viewing.look().then(setTypingFor)}>
        {t('panel.clock.deny')}
      </button>
    </div>
  );
}
