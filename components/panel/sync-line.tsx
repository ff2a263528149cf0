import { Pencil, Settings2 } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { i18n } from '#i18n';
import { formatClock } from '../../lib/match/clock';
import type { Watching } from '../../lib/messaging';
import { lookAtActiveTab } from '../../lib/panel/explain';
import { playingGame, usePanel } from '../../lib/panel/store';
import type { Location } from '../../lib/sync/location';
import { ClockForm } from './clock-form';
import { openSettings } from './open-settings';
import { TeamTag } from './team-tag';

type Sureness = 'read' | 'estimated' | 'typed' | 'replay' | 'draft' | 'none' | 'advert';

function surenessOf(location: Location | null): Sureness {
  if (location?.kind === 'live') return location.source;
  if (location?.kind === 'replay' && location.clockShown) return 'replay';
  return location?.kind === 'before-game' ? 'draft' : 'none';
}

/** The teams, the clock at the playhead, and how sure that is. Pressing the clock corrects it. */
export function SyncLine(): ReactNode {
  const tags = usePanel((state) => playingGame(state.videos[state.videoId ?? ''])?.tags);
  // The clock is read, and can be corrected, even in a part of the video whose game is not known.
  const isKnown = usePanel((state) => state.videos[state.videoId ?? '']?.availability === 'ready');
  const isAdvert = usePanel((state) => state.page === 'advert');
  const location = usePanel((state) => state.location);
  const [correcting, setCorrecting] = useState<Watching | null>(null);
  const clockButton = useRef<HTMLButtonElement>(null);
  const sureness = isAdvert ? 'advert' : surenessOf(location);
  const hasTime = location && 'gameSeconds' in location && sureness !== 'none' && !isAdvert;

  async function toggleCorrection(): Promise<void> {
    const view = correcting ? null : await lookAtActiveTab();
    setCorrecting(view?.status === 'watching' ? view : null);
  }

  function endCorrection(): void {
    setCorrecting(null);
    clockButton.current?.focus();
  }

  return (
    <header className="sync-line">
      <div>
        {tags ? (
          <p className="matchup">
            <TeamTag side="blue" tags={tags} /> <span>{i18n.t('panel.versus')}</span>{' '}
            <TeamTag side="red" tags={tags} />
          </p>
        ) : (
          <p className="matchup brand">{i18n.t('extension.name')}</p>
        )}
        {isKnown && (
          <button
            className="button quiet clock"
            data-testid="sync"
            ref={clockButton}
            title={i18n.t('panel.clock.correct')}
            aria-expanded={correcting !== null}
            onClick={() => void toggleCorrection()}
          >
            <time>{hasTime ? formatClock(location.gameSeconds) : '--:--'}</time>
            <span className={`sureness ${sureness}`}>{i18n.t(`panel.sync.${sureness}`)}</span>
            <Pencil size={12} />
            <span className="visually-hidden">{i18n.t('panel.clock.correct')}</span>
          </button>
        )}
        <button
          className="button quiet icon"
          title={i18n.t('panel.settings')}
          aria-label={i18n.t('panel.settings')}
          onClick={() => void openSettings()}
        >
          <Settings2 size={16} />
        </button>
      </div>
      {correcting && <ClockForm view={correcting} onClose={endCorrection} />}
    </header>
  );
}
