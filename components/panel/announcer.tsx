import type { ReactNode } from 'react';
import { i18n } from '#i18n';
import { formatClock } from '../../lib/match/clock';
import { textOf } from '../../lib/panel/card-text';
import { finderTitle, hitchWords } from '../../lib/panel/notices';
import type { VideoState } from '../../lib/panel/store';
import type { Card } from '../../lib/storage/history';
import { useSettings } from '../../lib/storage/settings-store';

/**
 * Tells a screen reader what came of a click. A live region speaks only when it changes, so one that arrived
 * with each card would stay silent.
 */
export function Announcer({ video, card }: { video: VideoState; card: Card | undefined }): ReactNode {
  const settings = useSettings((state) => state.settings);
  const { finder, hitch, writing } = video;

  function words(): string[] {
    if (finder) return [finderTitle(finder)];
    if (hitch) return Object.values(hitchWords(hitch));
    if (!card) return [];
    // A model's answer is read once, whole, and not again at each sentence.
    const isWriting =
      writing?.status === 'writing' && writing.cardId === card.id && writing.question === null;
    const replay = card.replay ? [i18n.t(`panel.card.replay.${card.replay}`)] : [];
    const text = isWriting ? card.narration.join(' ') : textOf(card, settings);
    return [...replay, formatClock(card.gameSeconds), card.headline, text];
  }

  return (
    <p className="visually-hidden" role="status" data-testid="announcer">
      {words().join('\n')}
    </p>
  );
}
