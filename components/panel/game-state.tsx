import type { ReactNode } from 'react';
import { t } from '../../lib/language/words';
import type { Brief } from '../../lib/analysis/brief';
import { hasLostEvents, isGoldKnown } from '../../lib/analysis/doubts';
import { goldLead } from '../../lib/analysis/state';
import { trendOf } from '../../lib/analysis/trend';
import { formatClock } from '../../lib/match/clock';
import type { GameSoFar } from '../../lib/match/cut';
import { SIDES } from '../../lib/match/events';
import { Scoreboard } from './scoreboard';
import { Trends } from './trends';

function GapNote({ brief }: { brief: Brief }): ReactNode {
  const [first] = brief.gaps;
  if (!first) return null;
  const key = hasLostEvents(brief) ? 'panel.state.gapNote' : 'panel.state.goldGapNote';
  return (
    <p className="gap-note" role="note" data-testid="gap-note">
      {t(key, { clock: formatClock(first.from / 1000) })}
    </p>
  );
}

export function GameStateView({ soFar, brief }: { soFar: GameSoFar; brief: Brief }): ReactNode {
  const { state, tags, winChance } = brief;
  const now = isGoldKnown(brief) ? { lead: goldLead(state), winChance } : null;
  return (
    <section className="sheet game-state" data-testid="state">
      <GapNote brief={brief} />
      <Trends tags={tags} lines={[trendOf(soFar)]} now={now} isEstimate />
      {SIDES.map((side) => (
        <Scoreboard key={side} side={side} brief={brief} />
      ))}
      <p className="footnote">
        {t(brief.detail === 'record' ? 'panel.state.recordNote' : 'panel.state.note')}
      </p>
    </section>
  );
}
