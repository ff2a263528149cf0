import type { ReactNode } from 'react';
import { t } from '../../lib/language/words';
import type { TrendPoint } from '../../lib/analysis/trend';
import type { Side } from '../../lib/match/events';
import { percentOf, thousands } from './format';
import { TeamTag } from './team-tag';
import { TrendChart } from './trend-chart';
import './game-state.css';

interface TrendsProps {
  tags: Record<Side, string>;
  /** One for each stretch of the game that is known. */
  lines: TrendPoint[][];
  /** Null when the gold is not known. */
  now: Omit<TrendPoint, 'seconds'> | null;
  isEstimate?: boolean;
}

/** The gold lead and the win chance, now and so far. */
export function Trends({ tags, lines, now, isEstimate = false }: TrendsProps): ReactNode {
  const { lead = 0, winChance = 0.5 } = now ?? {};
  const [richer, favourite] = [lead >= 0 ? 'blue' : 'red', winChance >= 0.5 ? 'blue' : 'red'] as const;
  // The scale comes from the past alone, so it cannot hint at a lead still to come.
  const widestLead = Math.max(2000, ...lines.flat().map((point) => Math.abs(point.lead)));
  const plotted = (valueOf: (point: TrendPoint) => number): [number, number][][] =>
    lines.map((line) => line.map((point) => [point.seconds, valueOf(point)]));
  return (
    <div className="trends">
      <TrendChart
        title={t('panel.state.goldLead')}
        tags={tags}
        lines={plotted((point) => point.lead / widestLead)}
      >
        {!now ? (
          t('panel.state.unknown')
        ) : Math.abs(lead) < 50 ? (
          t('panel.state.even')
        ) : (
          <>
            <TeamTag side={richer} tags={tags} /> {isEstimate ? '≈' : '+'}
            {thousands(lead)}
          </>
        )}
      </TrendChart>
      <TrendChart
        title={t('panel.state.winChance')}
        tags={tags}
        lines={plotted((point) => 2 * point.winChance - 1)}
      >
        {now ? (
          <>
            <TeamTag side={favourite} tags={tags} /> {percentOf(winChance, favourite)}%
          </>
        ) : (
          t('panel.state.unknown')
        )}
      </TrendChart>
    </div>
  );
}
