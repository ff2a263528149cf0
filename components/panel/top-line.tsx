import { Pencil, Settings2 } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { t } from '../../lib/language/words';
import { formatClock } from '../../lib/match/clock';
import type { Location } from '../../lib/sync/location';
import { isRead, playingGame, reachedCards } from '../../lib/viewing/shown';
import type { Watching } from '../../lib/youtube/protocol';
import { ClockForm } from './clock-form';
import { openSettings } from './open-settings';
import { TeamTag } from './team-tag';
import { useViewing, useViewingState } from './use-viewing';

type Sureness = 'read' | 'estimated' | 'typed' | 'replay' | 'draft' | 'none' | 'advert';

function surenessOf(location: Location | null): Sureness {
  if (location?.kind === 'live') return location.source;
  if (location?.kind === 'replay' && location.clockShown) return 'replay';
  return location?.kind === 'before-game' ? 'draft' : 'none';
}

const Brand = (): ReactNode => <p className="matchup brand">Sidecaster</p>;

const SettingsButton = (): ReactNode => (
  <button
    className="button quiet icon"
    title={t('panel.settings')}
    aria-label={t('panel.settings')}
    onClick={() => void openSettings()}
  >
    <Settings2 size={16} />
  </button>
);

/** The top line where there is no video. */
export const BrandLine = (): ReactNode => (
  <header className="top-line">
    <div>
      <Brand />
      <SettingsButton />
    </div>
  </header>
);

function GameInUse(): ReactNode {
  const tags = useViewingState(
    (state) => playingGame(state)?.game.tags ?? reachedCards(state).at(-1)?.screen?.tags,
  );
  const listing = useViewingState(({ placement }) => ('listing' in placement ? placement.listing : null));
  if (!tags) return <Brand />;
  return (
    <div className="in-use">
      <p className="matchup">
        <TeamTag side="blue" tags={tags} /> <span>{t('panel.versus')}</span>{' '}
        <TeamTag side="red" tags={tags} />
      </p>
      {listing && (
        <p className="occasion footnote" data-testid="occasion" title={`${listing.event} · ${listing.stage}`}>
          <span>{listing.event.split(' · ')[0]}</span>{' '}
          <span>· {t('panel.gameNumber', { number: listing.number })}</span>
        </p>
      )}
    </div>
  );
}

/** The game in use, the clock at the playhead, and how sure that is. Pressing the clock corrects it. */
export function TopLine(): ReactNode {
  const viewing = useViewing();
  // The clock is read, and can be corrected, even in a part of the video whose game is not known.
  const isKnown = useViewingState(isRead);
  const sureness = useViewingState(({ isAdvert, location }) => (isAdvert ? 'advert' : surenessOf(location)));
  const seconds = useViewingState(({ location }) =>
    location && 'gameSeconds' in location ? location.gameSeconds : null,
  );
  const [correcting, setCorrecting] = useState<Watching | null>(null);
  const clockButton = useRef<HTMLButtonElement>(null);
  const hasTime = seconds !== null && sureness !== 'none' && sureness !== 'advert';

  function endCorrection(): void {
    setCorrecting(null);
    clockButton.current?.focus();
  }

  return (
    <header className="top-line">
      <div>
        <GameInUse />
        {isKnown && (
          <button
            className="button quiet clock"
            data-testid="sync"
            ref={clockButton}
            title={t('panel.clock.correct')}
            aria-expanded={correcting !== null}
            onClick={() => (correcting ? setCorrecting(null) : void viewing.look().then(setCorrecting))}
          >
            <time>{hasTime ? formatClock(seconds) : '--:--'}</time>
            <span className={`sureness ${sureness}`}>{t(`panel.sync.${sureness}`)}</span>
            <Pencil size={12} />
            <span className="visually-hidden">{t('panel.clock.correct')}</span>
          </button>
        )}
        <SettingsButton />
      </div>
      {correcting && <ClockForm view={correcting} isMending onClose={endCorrection} />}
    </header>
  );
}
