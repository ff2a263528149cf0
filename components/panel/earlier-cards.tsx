import { Trash2, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAudience } from '../../lib/language/audience';
import { t } from '../../lib/language/words';
import { MOST_CARDS_A_VIDEO, type Card } from '../../lib/storage/card';
import { clockOfCard, headlineOf } from '../../lib/viewing/card-text';
import { playingGame } from '../../lib/viewing/shown';
import { ConfirmButton } from '../confirm-button';
import { CopyButton } from './copy-button';
import { useViewing, useViewingState } from './use-viewing';

/** `cards` holds only those the viewer has reached, so not even their number gives anything away. */
export function EarlierCards({ cards, shownId }: { cards: Card[]; shownId?: string }): ReactNode {
  const viewing = useViewing();
  const isFull = useViewingState((state) => state.cards.length >= MOST_CARDS_A_VIDEO);
  const game = useViewingState(playingGame)?.game;
  const audience = useAudience();
  if (cards.length === 0) return null;

  function select(card: Card): void {
    viewing.select(card.id);
    window.scrollTo({ top: 0 });
  }

  return (
    <section className="sheet earlier" data-testid="earlier">
      <header>
        <h2 className="label">{t('panel.earlier.title')}</h2>
        <CopyButton cards={cards} label={t('panel.copy.all')} />
        <ConfirmButton
          className="button quiet icon"
          label={t('panel.earlier.clear')}
          question={t('panel.earlier.confirm')}
          onConfirm={() => viewing.deleteCards()}
        >
          <Trash2 size={14} />
        </ConfirmButton>
      </header>
      <ol>
        {cards.toReversed().map((card) => (
          <li key={card.id}>
            <button className="row" aria-current={card.id === shownId} onClick={() => select(card)}>
              <time>{clockOfCard(card)}</time>
              {headlineOf(card, game, audience)}
            </button>
            {card.id === shownId && (
              <ConfirmButton
                className="button quiet icon"
                label={t('panel.earlier.delete')}
                question={t('panel.earlier.confirmOne')}
                onConfirm={() => viewing.deleteCards(card.id)}
              >
                <X size={14} />
              </ConfirmButton>
            )}
          </li>
        ))}
      </ol>
      {isFull && <p className="footnote">{t('panel.earlier.full', { count: MOST_CARDS_A_VIDEO })}</p>}
    </section>
  );
}
