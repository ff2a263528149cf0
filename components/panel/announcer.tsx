import type { ReactNode } from 'react';
import { i18n } from '#i18n';
import { formatClock } from '../../lib/match/clock';
import { finderWords, noticeWords } from '../../lib/panel/notices';
import type { Card } from '../../lib/storage/card';
import { useSettings } from '../../lib/storage/settings-store';
import { textOf } from '../../lib/viewing/card-text';
import type { Notice } from '../../lib/viewing/shown';
import type { Finding } from '../../lib/viewing/state';

interface AnnouncerProps {
  finding: Finding | null;
  notice: Notice | null;
  card: Card | undefined;
}

/**
 * Tells a screen reader what came of a click. A live region speaks only when it changes, so one that arrived
 * with each card would stay silent.
 */
export function Announcer({ finding, notice, card }: AnnouncerProps): ReactNode {
  const settings = useSettings((state) => state.settings);

  function words(): string[] {
    if (finding) return [finderWords(finding).what];
    if (notice) return Object.values(noticeWords(notice));
    if (!card) return [];
    const replay = card.replay ? [i18n.t(`panel.card.replay.${card.replay}`)] : [];
    // Work under way is left out, so that a model's answer is read once, whole.
    return [...replay, formatClock(card.gameSeconds), card.headline, textOf(card, [], settings).text];
  }

  return (
    <p className="visually-hidden" role="status" data-testid="announcer">
      {words().join('\n')}
    </p>
  );
}
