import { CornerDownLeft } from 'lucide-react';
import { useState, type FormEvent, type ReactNode } from 'react';
import { i18n } from '#i18n';
import { MAX_QUESTION_LENGTH } from '../../lib/commentary/prompt';
import { chosenModel } from '../../lib/engines/chosen-engine';
import { askModel } from '../../lib/panel/ask-model';
import type { Writing } from '../../lib/panel/store';
import type { Card } from '../../lib/storage/history';
import { useSettings } from '../../lib/storage/settings-store';
import { AnswerStatus } from './answer-status';

/** Questions about the card's moment. Only a model can answer them. */
export function FollowUp({
  videoId,
  card,
  writing,
}: {
  videoId: string;
  card: Card;
  writing: Writing | null;
}): ReactNode {
  const hasModel = useSettings((state) => chosenModel(state.settings) !== null);
  const [typed, setTyped] = useState('');
  const latest = new Map(
    card.answers.flatMap((answer) => (answer.question ? [[answer.question, answer] as const] : [])),
  );

  function submit(event: FormEvent): void {
    event.preventDefault();
    const question = typed.replace(/\s+/g, ' ').trim();
    if (question) void askModel(videoId, card.id, question);
    setTyped('');
  }

  return (
    <>
      {[...latest].map(([question, answer]) => (
        <section key={question} className="follow-up" data-testid="follow-up">
          <h3>{question}</h3>
          <p lang={answer.language} aria-live="polite">
            {answer.sentences.join(' ')}
          </p>
          <AnswerStatus
            videoId={videoId}
            cardId={card.id}
            question={question}
            answer={answer}
            writing={writing?.question === question ? writing : null}
          />
        </section>
      ))}
      {hasModel && (
        <form className="ask" onSubmit={submit}>
          <input
            className="field"
            aria-label={i18n.t('panel.ask.label')}
            placeholder={i18n.t('panel.ask.label')}
            maxLength={MAX_QUESTION_LENGTH}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
          <button className="button icon" aria-label={i18n.t('panel.ask.send')}>
            <CornerDownLeft size={14} />
          </button>
        </form>
      )}
    </>
  );
}
