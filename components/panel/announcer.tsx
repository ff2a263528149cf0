import type { ReactNode } from 'react';
import { useAudience } from '../../lib/language/audience';
import { t } from '../../lib/language/words';
import { caveatOf, finderWords, noticeWords } from '../../lib/panel/notices';
import type { Game } from '../../lib/match/game';
import type { Card } from '../../lib/storage/card';
import { useSettings } from '../../lib/storage/settings-store';
import { clockOfCard, factsOf, takeOf } from '../../lib/viewing/card-text';
import type { Notice } from '../../lib/viewing/shown';
import type { Finding } from '../../lib/viewing/state';

interface AnnouncerProps {
  finding: Finding | null;
  notice: Notice | null;
  card: Card | undefined;
  game: Game | undefined;
}

/**
 * Tells a screen reader what came of a click. A live region speaks only when it changes, so one that arrived
 * with each card would stay silent.
 */
export function Announcer({ finding, notice, card, game }: AnnouncerProps): ReactNode {
  const settings = useSettings((state) => state.settings);
  const audience = useAudience();

  function words(): string[] {
    if (finding && !card) return [finderWords(finding).what];
    if (notice) return Object.values(noticeWords(notice));
    if (!card) return [];
    const replay = [caveatOf(card) ?? []].flat();
    const { headline, sentences } = factsOf(card, game, audience);
    return [
      ...replay,
      ...(card.screen ? [t('panel.screen.label')] : []),
      clockOfCard(card),
      headline,
      sentences.join(' '),
    ];
  }

  // Work under way is left out, so that a take is read once, whole, and without the facts again.
  const take = card && takeOf(card, [], settings);

  return (
    <div className="visually-hidden" data-testid="announcer">
      <p role="status">{words().join('\n')}</p>
      <p role="status">{take && `${take.author}: ${take.text}`}</p>
    </div>
  );
}
