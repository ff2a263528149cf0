import { useDeferredValue, useMemo, type ReactNode } from 'react';
import { briefOf } from '../../lib/analysis/brief';
import { cutAt } from '../../lib/match/cut';
import type { Game } from '../../lib/match/game';
import type { Card } from '../../lib/storage/card';
import { CommentaryCard } from './commentary-card';
import { onDemand } from './on-demand';

const MomentDetails = onDemand(async () => (await import('./moment-details')).MomentDetails);

/** Everything below gets the game cut at the card's clock, and so cannot show what comes later. */
export function MomentView({ card, game }: { card: Card; game: Game }): ReactNode {
  const soFar = useMemo(() => cutAt(game, card.gameSeconds), [game, card.gameSeconds]);
  const brief = useMemo(() => briefOf(soFar), [soFar]);
  const moment = useMemo(() => ({ card, soFar, brief }), [card, soFar, brief]);
  // The card is drawn first. Meanwhile the last details stay, unless they are of a later moment.
  const detailed = useDeferredValue<typeof moment | null>(moment, null);
  const mayShow = detailed?.card.gameId === card.gameId && detailed.soFar.now <= soFar.now;
  return (
    <>
      <CommentaryCard key={card.id} card={card} brief={brief} />
      {mayShow && <MomentDetails moment={detailed} />}
    </>
  );
}
