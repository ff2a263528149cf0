import type { ReactNode } from 'react';
import { t } from '../../lib/language/words';
import type { Brief } from '../../lib/analysis/brief';
import { damageTo, shareOf } from '../../lib/analysis/damage';
import type { Play } from '../../lib/analysis/plays';
import { opposite, SIDES } from '../../lib/match/events';
import { playerOf } from '../../lib/match/game';
import './study.css';

/** Who did the damage to each side's dead. Timelines have it from match-v5 on. */
export function DamageBars({ play, brief }: { play: Play; brief: Brief }): ReactNode {
  return SIDES.map((side) => {
    const hits = damageTo(side, play.events);
    if (hits.length === 0) return null;
    return (
      <figure key={side} className={`damage ${opposite(side)}`} data-testid="damage">
        <figcaption className="label">{t('panel.damage.title', { team: brief.tags[side] })}</figcaption>
        <dl>
          {hits.map(({ by, total }) => {
            const percent = `${Math.round(100 * shareOf(total, hits))}%`;
            return (
              <div key={by} className={typeof by === 'number' ? undefined : 'neutral'}>
                <dt>{typeof by === 'number' ? playerOf(brief, by).name : t(`panel.damage.${by}`)}</dt>
                <dd>
                  <span style={{ width: percent }} />
                  {percent}
                </dd>
              </div>
            );
          })}
        </dl>
      </figure>
    );
  });
}
