import { ImageOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { i18n } from '#i18n';
import type { Brief } from '../../lib/analysis/brief';
import { openGap, unsureOf } from '../../lib/analysis/doubts';
import { describeEvent } from '../../lib/wording/describe-event';
import { clockOf, formatClock } from '../../lib/match/clock';
import { SIDES } from '../../lib/match/events';
import type { Card } from '../../lib/storage/card';
import { useSettings } from '../../lib/storage/settings-store';
import { factsOf, jobOf } from '../../lib/viewing/card-text';
import { CopyButton } from './copy-button';
import { onDemand } from './on-demand';
import { TeamTag } from './team-tag';
import { useViewingState } from './use-viewing';
import './commentary-card.css';

const ModelAnswers = onDemand(async () => (await import('./model-answers')).ModelAnswers);

export function CommentaryCard({ card, brief }: { card: Card; brief: Brief }): ReactNode {
  const settings = useSettings((state) => state.settings);
  const jobs = useViewingState((state) => state.jobs);
  const { headline, sentences } = factsOf(card, brief, settings.level);
  const job = jobOf(card, jobs.at(-1)?.answer.question ?? null, jobs, settings);
  const { play, event, state, tags } = brief;
  const kills = SIDES.map((side) => state[side].kills).map((count) =>
    unsureOf(brief).includes('kills') ? i18n.t('panel.state.atLeast', [count]) : count,
  );
  return (
    <article className="sheet card" data-testid="card" data-status={job?.status ?? 'done'}>
      <header>
        <p className="label">
          <time data-testid="clock">{formatClock(card.gameSeconds)}</time>
          {i18n.t(`panel.kind.${openGap(brief) ? 'gap' : (play?.kind ?? 'lull')}`)}
          {play?.underWay && <span className="badge">{i18n.t('panel.card.underWay')}</span>}
        </p>
        <p className="score" data-testid="score">
          <TeamTag side="blue" tags={tags} /> {kills.join('–')} <TeamTag side="red" tags={tags} />
        </p>
      </header>
      {card.replay && (
        <p className="replay" data-testid="replay">
          {i18n.t(`panel.card.replay.${card.replay}`)}
        </p>
      )}
      <div>
        <h2 data-testid="headline">{headline}</h2>
        <p className="commentary" data-testid="commentary" lang="en">
          {sentences.join(' ')}
        </p>
      </div>
      <figure>
        {card.frame ? (
          <img src={card.frame} decoding="async" alt={i18n.t('panel.card.frame')} />
        ) : (
          <span className="no-frame">
            <ImageOff size={18} />
          </span>
        )}
        <figcaption>
          {event && (
            <p data-testid="event">
              <time>{clockOf(event)}</time> {describeEvent(event, brief)}
            </p>
          )}
          {!card.frame && <p data-testid="no-frame">{i18n.t('panel.card.noFrame')}</p>}
        </figcaption>
      </figure>
      <footer className="byline">
        <div data-testid="byline">{i18n.t('panel.by.record')}</div>
        <CopyButton cards={[card]} label={i18n.t('panel.copy.card')} />
      </footer>
      {(settings.engine !== 'narrator' || card.answers.length > 0) && (
        <ModelAnswers card={card} cast={brief} />
      )}
    </article>
  );
}
