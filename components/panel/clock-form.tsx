import { useId, useState, type FormEvent, type ReactNode } from 'react';
import { t } from '../../lib/language/words';
import { parseTypedClock, type ClockFault } from '../../lib/sync/typed-clock';
import type { Watching } from '../../lib/youtube/protocol';
import { useViewing } from './use-viewing';

const FAULT_KEYS = {
  empty: 'empty',
  ambiguous: 'ambiguous',
  'out-of-range': 'outOfRange',
  unreadable: 'unreadable',
} as const;

interface ClockFormProps {
  view: Watching;
  suggestion?: string;
  /** The viewer is correcting the clock unasked, so the last typed time was a mistake. */
  isMending?: boolean;
  onClose?: () => void;
}

/** The video may play on while the viewer types, so the time is asked for one captured frame, which is shown. */
export function ClockForm({ view, suggestion = '', isMending = false, onClose }: ClockFormProps): ReactNode {
  const viewing = useViewing();
  const [typed, setTyped] = useState(suggestion);
  const [fault, setFault] = useState<ClockFault | null>(null);
  const id = useId();

  function submit(event: FormEvent): void {
    event.preventDefault();
    const clock = parseTypedClock(typed);
    if ('fault' in clock) return setFault(clock.fault);
    void viewing.typeClock(view, clock.seconds, isMending);
    onClose?.();
  }

  return (
    <form className="clock-form" onSubmit={submit} onKeyDown={({ key }) => key === 'Escape' && onClose?.()}>
      {view.strip && <img src={view.strip.image} alt={t('panel.clock.strip')} />}
      <label htmlFor={id}>{t(view.strip ? 'panel.clock.askForStrip' : 'panel.clock.ask')}</label>
      <div>
        <input
          id={id}
          className="field"
          autoFocus
          autoComplete="off"
          maxLength={20}
          placeholder="12:34"
          value={typed}
          aria-invalid={fault !== null}
          aria-describedby={`${id}-fault`}
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => setTyped(target.value)}
        />
        <button className="button">{t('panel.clock.set')}</button>
      </div>
      <p id={`${id}-fault`} role="alert">
        {fault && t(`panel.clock.${FAULT_KEYS[fault]}`)}
      </p>
    </form>
  );
}
