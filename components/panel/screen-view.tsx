import { ScanLine } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../lib/language/words';
import { SIDES, type Side } from '../../lib/match/events';
import { leadOf } from '../../lib/analysis/screen/screen-brief';
import type { Card } from '../../lib/storage/card';
import { castOf } from '../../lib/viewing/card-text';
import { CommentaryCard } from './commentary-card';
import { thousands } from './format';
import { Trends } from './trends';

/** A card from the scoreboard alone. */
export function ScreenCard({ card }: { card: Card }): ReactNode {
  const { kills, towers, gold } = card.screen!;
  const cast = castOf(card, undefined)!;
  const ofEach = (figure: (side: Side) => string | number): string =>
    SIDES.map((side) => `${cast.tags[side]}\u00a0${figure(side)}`).join(' · ');
  const label = (
    <span className="from-screen">
      <ScanLine size={12} /> {t('panel.screen.label')}
    </span>
  );
  const caption = (
    <>
      {gold && <p>{t('panel.screen.gold', { figures: ofEach((side) => thousands(gold[side])) })}</p>}
      {towers && <p>{t('panel.screen.turrets', { figures: ofEach((side) => towers[side]) })}</p>}
    </>
  );
  return (
    <CommentaryCard
      card={card}
      cast={cast}
      label={label}
      score={kills ? `${kills.blue}–${kills.red}` : t('panel.versus')}
      caption={caption}
      source={t('panel.screen.source')}
    />
  );
}

export function ScreenState({ card }: { card: Card }): ReactNode {
  const { tags, gold, winChance, trend } = card.screen!;
  if (!gold || winChance === null) return null;
  return (
    <section className="sheet game-state" data-testid="state">
      <Trends tags={tags} lines={trend} now={{ lead: leadOf(gold)!, winChance }} />
      <p className="footnote">{t('panel.screen.note')}</p>
    </section>
  );
}
