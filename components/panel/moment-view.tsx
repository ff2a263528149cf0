import { useDeferredValue, useMemo, type ReactNode } from 'react';
import { currentLanguage, t } from '../../lib/language/words';
import { briefOf, type Brief } from '../../lib/analysis/brief';
import { openGap, unsureOf } from '../../lib/analysis/doubts';
import { clockOf } from '../../lib/match/clock';
import { cutAt } from '../../lib/match/cut';
import { SIDES } from '../../lib/match/events';
import type { Game } from '../../lib/match/game';
import type { Card } from '../../lib/storage/card';
import { describeEvent } from '../../lib/wording/describe-event';
import { CommentaryCard } from './commentary-card';
import { onDemand } from './on-demand';

const MomentDetails = onDemand(async () => (await import('./moment-details')).MomentDetails);

function RecordCard({ card, game, brief }: { card: Card; game: Game; brief: Brief }): ReactNode {
  const { play, event, state } = brief;
  const kills = SIDES.map((side) => state[side].kills).map((count) =>
    unsureOf(brief).includes('kills') ? t('panel.state.atLeast', { figure: count }) : count,
  );
  const label = (
    <>
      {t(`panel.kind.${openGap(brief) ? 'gap' : (play?.kind ?? 'lull')}`)}
      {play?.underWay && <span className="badge">{t('panel.card.underWay')}</span>}
    </>
  );
  const caption = (
    <>
      {event && (
        <p data-testid="event">
          <time>{clockOf(event)}</time> {describeEvent(event, brief, currentLanguage())}
        </p>
      )}
      {!card.frame && <p data-testid="no-frame">{t('panel.card.noFrame')}</p>}
    </>
  );
  const [score, source] = [kills.join('–'), t('panel.by.record')];
  return (
    <CommentaryCard
      card={card}
      game={game}
      cast={brief}
      label={label}
      score={score}
      caption={caption}
      source={source}
    />
  );
}

/** The details get the game cut at the card's clock, and so cannot show what comes later. */
export function MomentView({ card, game }: { card: Card; game: Game }): ReactNode {
  const soFar = useMemo(() => cutAt(game, card.gameSeconds), [game, card.gameSeconds]);
  const brief = useMemo(() => briefOf(soFar, card.lastCard), [soFar, card.lastCard]);
  const moment = useMemo(() => ({ card, soFar, brief }), [card, soFar, brief]);
  // The card is drawn first. Meanwhile the last details stay, unless they are of a later moment.
  const detailed = useDeferredValue<typeof moment | null>(moment, null);
  const mayShow = detailed?.card.gameId === card.gameId && detailed.soFar.now <= soFar.now;
  return (
    <>
      <RecordCard key={card.id} card={card} game={game} brief={brief} />
      {mayShow && <MomentDetails moment={detailed} />}
    </>
  );
}
