import { ImageOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAudience } from '../../lib/language/audience';
import { t } from '../../lib/language/words';
import { caveatOf } from '../../lib/panel/notices';
import type { Game } from '../../lib/match/game';
import type { Card } from '../../lib/storage/card';
import { useSettings } from '../../lib/storage/settings-store';
import { clockOfCard, factsOf, jobOf } from '../../lib/viewing/card-text';
import type { Cast } from '../../lib/wording/say';
import { CopyButton } from './copy-button';
import { onDemand } from './on-demand';
import { SpeakerButton, SpeechProblem } from './speech';
import { TeamTag } from './team-tag';
import { useViewingState } from './use-viewing';
import { WithTerms } from './with-terms';
import './commentary-card.css';

const ModelAnswers = onDemand(async () => (await import('./model-answers')).ModelAnswers);

interface CardProps {
  card: Card;
  /** None for a card from the screen. */
  game?: Game;
  cast: Cast;
  /** What kind of moment it is. */
  label: ReactNode;
  score: string;
  /** Beside the frame. */
  caption: ReactNode;
  source: string;
}

export function CommentaryCard({ card, game, cast, label, score, caption, source }: CardProps): ReactNode {
  const settings = useSettings((state) => state.settings);
  const jobs = useViewingState((state) => state.jobs);
  const { headline, sentences, language } = factsOf(card, game, useAudience());
  const job = jobOf(card, jobs.at(-1)?.answer.question ?? null, jobs, settings);
  const caveat = caveatOf(card);
  return (
    <article
      className="sheet card"
      data-testid={card.screen ? 'screen-card' : 'card'}
      data-status={job?.status ?? 'done'}
    >
      <header>
        <p className="label">
          {card.screen?.clock !== null && <time data-testid="clock">{clockOfCard(card)}</time>}
          {label}
        </p>
        <p className="score" data-testid="score">
          <TeamTag side="blue" tags={cast.tags} /> {score} <TeamTag side="red" tags={cast.tags} />
        </p>
      </header>
      {caveat && (
        <p className="replay" data-testid="replay">
          {caveat}
        </p>
      )}
      <div lang={language}>
        <h2 data-testid="headline">{headline}</h2>
        <p className="commentary" data-testid="commentary">
          <WithTerms text={sentences.join(' ')} />
        </p>
      </div>
      <figure>
        {card.frame ? (
          <img src={card.frame} decoding="async" alt={t('panel.card.frame')} />
        ) : (
          <span className="no-frame">
            <ImageOff size={18} />
          </span>
        )}
        <figcaption>{caption}</figcaption>
      </figure>
      <footer className="byline">
        <div data-testid="byline">{source}</div>
        <SpeakerButton cardId={card.id} />
        <CopyButton cards={[card]} label={t('panel.copy.card')} />
      </footer>
      <SpeechProblem />
      {(settings.engine !== 'narrator' || card.answers.length > 0) && (
        <ModelAnswers card={card} cast={cast} />
      )}
    </article>
  );
}
