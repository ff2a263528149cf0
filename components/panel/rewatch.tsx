import { useState, type ReactNode } from 'react';
import { t } from '../../lib/language/words';
import type { Card } from '../../lib/storage/card';
import type { EventStamp } from '../../lib/story/statement';
import type { Landing } from '../../lib/viewing/land';
import { useViewing } from './use-viewing';

type Progress = Landing['kind'] | 'seeking' | undefined;

export function useRewatch(card: Card): { rewatch(event: EventStamp): void; landing: Progress } {
  const viewing = useViewing();
  const [landing, setLanding] = useState<Progress>();
  function rewatch(event: EventStamp): void {
    setLanding('seeking');
    void viewing.rewatch(card, event).then(setLanding);
  }
  return { rewatch, landing };
}

/** Says nothing once a link has landed on its play. */
export function LandingNote({ landing }: { landing: Progress }): ReactNode {
  if (!landing || landing === 'found') return null;
  return (
    <p className="footnote" role="alert">
      {t(`panel.evidence.${landing}`)}
    </p>
  );
}
