import { lazy, Suspense, useMemo, type ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { i18n } from '#i18n';
import { briefOf } from '../../lib/analysis/brief';
import { cutAt } from '../../lib/match/cut';
import type { Game } from '../../lib/match/game';
import { cardsUpTo, NEW_VIDEO, usePanel, type Writing } from '../../lib/panel/store';
import type { Card } from '../../lib/storage/history';
import { Notice } from '../notice';
import { Actions } from './actions';
import { Announcer } from './announcer';
import { CommentaryCard } from './commentary-card';
import { EarlierCards } from './earlier-cards';
import { EmptyState } from './empty-state';
import { Evidence } from './evidence';
import { GameSourceLine } from './game-source-line';
import { GameStateView } from './game-state';
import { HitchNotice } from './hitch-notice';
import { ModelStatus } from './model-status';
import { SyncLine } from './sync-line';
import './panel.css';

const FinderView = lazy(async () => ({ default: (await import('../finder/finder-view')).FinderView }));

interface MomentProps {
  videoId: string;
  card: Card;
  game: Game;
  writing: Writing | null;
}

/** Everything below gets the game cut at the card's clock, and so cannot show what comes later. */
function MomentView({ videoId, card, game, writing }: MomentProps): ReactNode {
  const soFar = useMemo(() => cutAt(game, card.gameSeconds), [game, card.gameSeconds]);
  const brief = useMemo(() => briefOf(soFar), [soFar]);
  return (
    <>
      <CommentaryCard
        videoId={videoId}
        card={card}
        brief={brief}
        writing={writing?.cardId === card.id ? writing : null}
      />
      <Evidence videoId={videoId} card={card} brief={brief} />
      <GameStateView soFar={soFar} brief={brief} />
    </>
  );
}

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
        <Suspense>
          <FinderView finder={finder} />
        </Suspense>
      </>
    );
  }
  return (
    <>
      {announcer}
      {hitch && <HitchNotice hitch={hitch} />}
      {!hitch && !card && availability !== 'loading' && <EmptyState kind={availability} />}
      {card && game && (
        <MomentView key={card.id} videoId={videoId} card={card} game={game} writing={video.writing} />
      )}
      {unsaved && <Notice tone="problem" title={i18n.t('panel.unsaved')} />}
      <EarlierCards videoId={videoId} cards={reached} shownId={card?.id} />
      {availability === 'ready' && <GameSourceLine videoId={videoId} video={video} />}
    </>
  );
}

export function Panel(): ReactNode {
  const page = usePanel((state) => state.page);
  const videoId = usePanel((state) => state.videoId);
  return (
    <>
      <SyncLine key={videoId} />
      <main>
        <h1 className="visually-hidden">{i18n.t('extension.name')}</h1>
        <Actions />
        <ModelStatus />
        {videoId && <VideoView key={videoId} videoId={videoId} />}
        {(page === 'no-video' || page === 'unreachable') && <EmptyState kind={page} />}
      </main>
    </>
  );
}
