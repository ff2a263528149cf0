import { type ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { i18n } from '#i18n';
import { cardsUpTo, NEW_VIDEO, usePanel } from '../../lib/panel/store';
import { useSettings } from '../../lib/storage/settings-store';
import { Notice } from '../notice';
import { Actions } from './actions';
import { Announcer } from './announcer';
import { EarlierCards } from './earlier-cards';
import { EmptyState } from './empty-state';
import { GameSourceLine } from './game-source-line';
import { HitchNotice } from './hitch-notice';
import { MomentView } from './moment-view';
import { onDemand } from './on-demand';
import { SyncLine } from './sync-line';
import './panel.css';

const FinderView = onDemand(async () => (await import('../finder/finder-view')).FinderView);
const ModelStatus = onDemand(async () => (await import('./model-status')).ModelStatus);

function VideoView({ videoId }: { videoId: string }): ReactNode {
  const video = usePanel((state) => state.videos[videoId] ?? NEW_VIDEO);
  const reached = usePanel(useShallow((state) => cardsUpTo(video, state)));
  const unsaved = usePanel((state) => state.unsaved);
  const { hitch, availability, finder } = video;
  // A click that got no card must not seem to be answered by an older one.
  const card = hitch ? undefined : (reached.find(({ id }) => id === video.selectedId) ?? reached.at(-1));
  const game = video.games.find(({ id }) => id === card?.gameId);
  const announcer = <Announcer video={video} card={game && card} />;
  if (finder) {
    return (
      <>
        {announcer}
        <FinderView finder={finder} />
      </>
    );
  }
  return (
    <>
      {announcer}
      {hitch && <HitchNotice hitch={hitch} />}
      {!hitch && !card && availability !== 'loading' && <EmptyState kind={availability} />}
      {card && game && <MomentView videoId={videoId} card={card} game={game} writing={video.writing} />}
      {unsaved && <Notice tone="problem" title={i18n.t('panel.unsaved')} />}
      <EarlierCards videoId={videoId} cards={reached} shownId={card?.id} />
      {availability === 'ready' && <GameSourceLine videoId={videoId} video={video} />}
    </>
  );
}

export function Panel(): ReactNode {
  const isOnDevice = useSettings((state) => state.settings.engine === 'local');
  const page = usePanel((state) => state.page);
  const videoId = usePanel((state) => state.videoId);
  return (
    <>
      <SyncLine key={videoId} />
      <main>
        <h1 className="visually-hidden">{i18n.t('extension.name')}</h1>
        <Actions />
        {isOnDevice && <ModelStatus />}
        {videoId && <VideoView key={videoId} videoId={videoId} />}
        {(page === 'no-video' || page === 'unreachable') && <EmptyState kind={page} />}
      </main>
    </>
  );
}
