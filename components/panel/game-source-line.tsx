import { useState, type ReactNode } from 'react';
import { t } from '../../lib/language/words';
import { useSettings } from '../../lib/storage/settings-store';
import { playingGame } from '../../lib/viewing/shown';
import { EnglishDetail } from '../english-detail';
import { onDemand } from './on-demand';
import { useViewing, useViewingState } from './use-viewing';
import { WikiLink } from './wiki-link';

const Consent = onDemand(async () => (await import('./consent')).Consent);

/** Where the game came from, how to complete a bare record, and the way out if it is the wrong game. */
export function GameSourceLine(): ReactNode {
  const viewing = useViewing();
  const isAllowed = useSettings((state) => state.settings.lookUps);
  const held = useViewingState(playingGame);
  const completion = useViewingState((state) => state.completion);
  const isRefuted = useViewingState(({ placement }) => 'refuted' in placement);
  const [isAsking, setAsking] = useState(false);
  const isRecord = held?.game.detail === 'record';

  function complete(): void {
    setAsking(false);
    void viewing.completeGame();
  }

  return (
    <footer className="source-line footnote" data-testid="source">
      <p>
        {held && t(`panel.source.${held.origin}`)} {held?.origin === 'wiki' && <WikiLink />}
        {isRefuted && t('panel.source.refuted')}
      </p>
      {isRecord && (
        <button
          className="button"
          disabled={completion === 'fetching'}
          onClick={() => (isAllowed ? complete() : setAsking(true))}
        >
          {t(completion === 'fetching' ? 'panel.source.fetching' : 'panel.source.complete')}
        </button>
      )}
      <button className="button" onClick={() => void viewing.find()}>
        {t(held ? 'panel.source.wrong' : 'panel.source.find')}
      </button>
      {!!held?.game.warnings?.length && (
        <div>
          <EnglishDetail summary={t('panel.source.flawed')} lines={held.game.warnings} />
        </div>
      )}
      {isAsking && (
        <div className="sheet">
          <Consent onAllowed={complete} onDeclined={() => setAsking(false)} />
        </div>
      )}
      {isRecord && completion === 'failed' && <div role="status">{t('panel.source.failed')}</div>}
    </footer>
  );
}
