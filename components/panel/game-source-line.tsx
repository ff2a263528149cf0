import { useState, type ReactNode } from 'react';
import { i18n } from '#i18n';
import { playingGame, type VideoState } from '../../lib/panel/store';
import { updateSettings, useSettings } from '../../lib/storage/settings-store';
import { WikiLink } from './wiki-link';

/** Where the game came from, how to complete a bare record, and the way out if it is the wrong game. */
export function GameSourceLine({ videoId, video }: { videoId: string; video: VideoState }): ReactNode {
  const isAllowed = useSettings((state) => state.settings.lookUps);
  const [isAsking, setAsking] = useState(false);
  const game = playingGame(video);
  const source = game && video.sources[game.id];

  async function complete(): Promise<void> {
    setAsking(false);
    await updateSettings({ lookUps: true });
    if (game) await (await import('../../lib/panel/complete-game')).completeGame(videoId, game);
  }

  return (
    <footer className="source-line footnote" data-testid="source">
      <p>
        {source === 'wiki' ? (
          <>
            {i18n.t('panel.source.wiki')} <WikiLink />
          </>
        ) : (
          source && i18n.t(`panel.source.${source}`)
        )}
      </p>
      {game?.detail === 'record' && !isAsking && (
        <button
          className="button"
          disabled={video.completion === 'fetching'}
          onClick={() => (isAllowed ? void complete() : setAsking(true))}
        >
          {i18n.t(video.completion === 'fetching' ? 'panel.source.fetching' : 'panel.source.complete')}
        </button>
      )}
      <button
        className="button"
        onClick={() => void import('../../lib/panel/choose-game').then(({ changeGame }) => changeGame())}
      >
        {i18n.t('panel.source.wrong')}
      </button>
      {isAsking && (
        <div className="sheet message">
          <p>{i18n.t('panel.finder.consent.what')}</p>
          <button className="button" autoFocus onClick={() => void complete()}>
            {i18n.t('panel.finder.consent.allow')}
          </button>
        </div>
      )}
      {game?.detail === 'record' && video.completion === 'failed' && (
        <div role="status">{i18n.t('panel.source.failed')}</div>
      )}
    </footer>
  );
}
