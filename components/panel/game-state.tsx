import { memo, type ReactNode } from 'react';
import { i18n } from '#i18n';
import type { Brief } from '../../lib/analysis/brief';
import { hasLostEvents, isGoldKnown } from '../../lib/analysis/doubts';
import { goldLead } from '../../lib/analysis/state';
import { trendOf } from '../../lib/analysis/trend';
import { formatClock } from '../../lib/match/clock';
import type { GameSoFar } from '../../lib/match/cut';
import { SIDES } from '../../lib/match/events';
import { percentOf, thousands } from './format';
import { Scoreboard } from './scoreboard';
import { TeamTag } from './team-tag';
import { TrendChart } from './trend-chart';
import './game-state.css';

function GapNote({ brief }: { brief: Brief }): ReactNode {
  const [first] = brief.gaps;
  if (!first) return null;
  const key = hasLostEvents(brief) ? 'panel.state.gapNote' : 'panel.state.goldGapNote';
  return (
    <p className="gap-note" role="note" data-testid="gap-note">
      {i18n.t(key, [formatClock(first.from / 1000)])}
    </p>
  );
}

export const GameStateView = memo(function GameStateView({
  soFar,
  brief,
}: {
  soFar: GameSoFar;
  brief: Brief;
}): ReactNode {
  const { state, tags, winChance } = brief;
  const trend = trendOf(soFar);
  const lead = goldLead(state);
  const [richer, favourite] = [lead >= 0 ? 'blue' : 'red', winChance >= 0.5 ? 'blue' : 'red'] as const;
  // The scale comes from the past alone, so it cannot hint at a lead still to come.
  const widestLead = Math.max(2000, ...trend.map((point) => Math.abs(point.lead)));
  return (
    <section className="sheet game-state" data-testid="state">
      <GapNote brief={brief} />
      <div className="trends">
        <TrendChart
          title={i18n.t('panel.state.goldLead')}
          tags={tags}
          points={trend.map((point) => [point.seconds, point.lead / widestLead])}
        >
          {!isGoldKnown(brief) ? (
            i18n.t('panel.state.unknown')
          ) : Math.abs(lead) < 50 ? (
            i18n.t('panel.state.even')
          ) : (
            <>
              <TeamTag side={richer} tags={tags} /> ≈{thousands(lead)}
            </>
          )}
        </TrendChart>
        <TrendChart
          title={i18n.t('panel.state.winChance')}
          tags={tags}
          points={trend.map((point) => [point.seconds, 2 * point.winChance - 1])}
        >
          {isGoldKnown(brief) ? (
            <>
              <TeamTag side={favourite} tags={tags} /> {percentOf(winChance, favourite)}%
            </>
          ) : (
            i18n.t('panel.state.unknown')
          )}
        </TrendChart>
      </div>
      {SIDES.map((side) => (
        <Scoreboard key={side} side={side} brief={brief} />
      ))}
      <p className="footnote">
        {i18n.t(brief.detail === 'record' ? 'panel.state.recordNote' : 'panel.state.note')}
      </p>
    </section>
  );
});
