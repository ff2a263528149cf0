import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { t } from '../../lib/language/words';
import { gameOf, isRead, noticeOf, reachedCards, shownCard } from '../../lib/viewing/shown';
import { Notice } from '../notice';
import { Announcer } from './announcer';
import { ClockCheck } from './clock-check';
import { EarlierCards } from './earlier-cards';
import { EmptyState } from './empty-state';
import { GameSourceLine } from './game-source-line';
import { MomentView } from './moment-view';
import { NoCard } from './no-card';
import { onDemand } from './on-demand';
import { useLocalNames } from './use-local-names';
import { useViewingState } from './use-viewing';

const FinderView = onDemand(async () => (await import('../finder/finder-view')).FinderView);
const ScreenCard = onDemand(async () => (await import('./screen-view')).ScreenCard);
const ScreenState = onDemand(async () => (await import('./screen-view')).ScreenState);

export function VideoView(): ReactNode {
  const { phase, availability, unsaved, isFollowHeld } = useViewingState(
    useShallow(({ phase, availability, unsaved, isFollowHeld }) => ({
      phase,
      availability,
      unsaved,
      isFollowHeld,
    })),
  );
  const isKnown = useViewingState(isRead);
  const notice = useViewingState(noticeOf);
  const card = useViewingState(shownCard);
  const reached = useViewingState(useShallow(reachedCards));
  const game = useViewingState((state) => gameOf(state, card?.gameId ?? null)?.game);
  useLocalNames(game?.patch);
  const finding = phase.kind === 'finding' ? phase : null;
  const isEmpty = !finding && !notice && !card && availability !== 'loading';
  return (
    <>
      <Announcer finding={finding} notice={notice} card={card} game={game} />
      {notice && <NoCard notice={notice} click={phase.kind === 'blocked' ? phase.click : null} />}
      {!finding && !notice && isFollowHeld && (
        <section className="sheet message" data-testid="follow-held">
          <p role="status">{t('panel.followHeld')}</p>
          <ClockCheck />
        </section>
      )}
      {isEmpty && <EmptyState kind={isKnown ? 'ready' : availability} />}
      {card && game && <MomentView card={card} game={game} />}
      {card?.screen && <ScreenCard key={card.id} card={card} />}
      {finding && <FinderView finding={finding} isBeneathCard={!!card} />}
      {card?.screen && <ScreenState card={card} />}
      {unsaved && <Notice tone="problem" title={t(`panel.unsaved.${unsaved}`)} />}
      {(!finding || card) && <EarlierCards cards={reached} shownId={card?.id} />}
      {!finding && isKnown && <GameSourceLine />}
    </>
  );
}
