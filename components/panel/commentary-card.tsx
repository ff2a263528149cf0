import { ImageOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { i18n } from '#i18n';
import type { Brief } from '../../lib/analysis/brief';
import { describeEvent } from '../../lib/commentary/describe-event';
import { clockOf, formatClock } from '../../lib/match/clock';
import { modelCommentary, textOf } from '../../lib/panel/card-text';
import type { Writing } from '../../lib/panel/store';
import type { Card } from '../../lib/storage/history';
import { useSettings } from '../../lib/storage/settings-store';
import { AnswerStatus } from './answer-status';
import { CopyButton } from './copy-button';
import { onDemand } from './on-demand';
import { TeamTag } from './team-tag';
import './commentary-card.css';

const FollowUp = onDemand(async () => (await import('./follow-up')).FollowUp);

interface CardProps {
  videoId: string;
  card: Card;
  brief: Brief;
  writing: Writing | null;
}

export function CommentaryCard({ videoId, card, brief, writing }: CardProps): ReactNode {
  const settings = useSettings((state) => state.settings);
  const answer = modelCommentary(card, settings);
  const { play, event, state, tags } = brief;
  return (
    <article className="sheet card" data-testid="card" data-status={writing?.status ?? 'done'}>
      <header>
        <p className="label">
          <time data-testid="clock">{formatClock(card.gameSeconds)}</time>
          {i18n.t(`panel.kind.${play?.kind ?? 'lull'}`)}
          {play?.underWay && <span className="badge">{i18n.t('panel.card.underWay')}</span>}
        </p>
        <p className="score" data-testid="score">
          <TeamTag side="blue" tags={tags} /> {state.blue.kills}–{state.red.kills}{' '}
          <TeamTag side="red" tags={tags} />
        </p>
      </header>
      {card.replay && (
        <p className="replay" data-testid="replay">
          {i18n.t(`panel.card.replay.${card.replay}`)}
        </p>
      )}
      <div>
        <h2 data-testid="headline">{card.headline}</h2>
        <p
          className="commentary"
          data-testid="commentary"
          lang={answer?.sentences.length ? answer.language : 'en'}
        >
          {textOf(card, settings)}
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
      <AnswerStatus
        videoId={videoId}
        cardId={card.id}
        question={null}
        answer={answer}
        writing={writing?.question === null ? writing : null}
      >
        <CopyButton videoId={videoId} cards={[card]} label={i18n.t('panel.copy.card')} />
      </AnswerStatus>
      {(settings.engine !== 'narrator' || card.answers.length > 0) && (
        <FollowUp videoId={videoId} card={card} writing={writing} />
      )}
    </article>
  );
}
