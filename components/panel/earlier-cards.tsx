import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { i18n } from '#i18n';
import { formatClock } from '../../lib/match/clock';
import { stopWriting } from '../../lib/panel/ask-model';
import { removeCards } from '../../lib/panel/cards';
import { updateVideo } from '../../lib/panel/store';
import type { Card } from '../../lib/storage/history';
import { CopyButton } from './copy-button';

/** `cards` holds only those the viewer has reached, so not even their number gives anything away. */
export function EarlierCards({
  videoId,
  cards,
  shownId,
}: {
  videoId: string;
  cards: Card[];
  shownId?: string;
}): ReactNode {
  const [isClearing, setClearing] = useState(false);
  if (cards.length === 0) return null;

  function select(card: Card): void {
    updateVideo(videoId, { selectedId: card.id, hitch: null });
    window.scrollTo({ top: 0 });
  }

  function clear(): void {
    stopWriting();
    setClearing(false);
    void removeCards(videoId, () => true);
  }

  return (
    <section className="sheet earlier" data-testid="earlier">
      <header>
        <h2 className="label">{i18n.t('panel.earlier.title')}</h2>
        <CopyButton videoId={videoId} cards={cards} label={i18n.t('panel.copy.all')} />
        {isClearing ? (
          <button className="button" autoFocus onClick={clear} onBlur={() => setClearing(false)}>
            {i18n.t('panel.earlier.confirm')}
          </button>
        ) : (
          <button
            className="button quiet icon"
            title={i18n.t('panel.earlier.clear')}
            aria-label={i18n.t('panel.earlier.clear')}
            onClick={() => setClearing(true)}
          >
            <Trash2 size={14} />
          </button>
        )}
      </header>
      <ol>
        {cards.toReversed().map((card) => (
          <li key={card.id}>
            <button aria-current={card.id === shownId} onClick={() => select(card)}>
              <time>{formatClock(card.gameSeconds)}</time>
              {card.headline}
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
