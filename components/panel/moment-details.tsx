import { memo, type ReactNode } from 'react';
import type { Brief } from '../../lib/analysis/brief';
import { useLanguage } from '../../lib/language/words';
import type { GameSoFar } from '../../lib/match/cut';
import type { Card } from '../../lib/storage/card';
import { Evidence } from './evidence';
import { GameStateView } from './game-state';
import { GoFurther } from './go-further';
import { Study } from './study';

export interface Moment {
  card: Card;
  soFar: GameSoFar;
  brief: Brief;
}

export const MomentDetails = memo(function MomentDetails({
  moment: { card, soFar, brief },
}: {
  moment: Moment;
}): ReactNode {
  // Being memoised, it would not otherwise follow the language.
  useLanguage();
  return (
    <>
      <GoFurther key={`further ${card.id}`} card={card} brief={brief} />
      <Evidence key={card.id} card={card} brief={brief} />
      <GameStateView soFar={soFar} brief={brief} />
      <Study card={card} brief={brief} />
    </>
  );
});
