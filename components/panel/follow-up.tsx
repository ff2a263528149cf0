import { CornerDownLeft } from 'lucide-react';
import type { FormEvent, ReactNode } from 'react';
import { i18n } from '#i18n';
import { MAX_QUESTION_LENGTH } from '../../lib/take/question-length';
import { chosenModel } from '../../lib/chosen-model/chosen-model';
import type { Card } from '../../lib/storage/card';
import { useSettings } from '../../lib/storage/settings-store';
import { answerOf } from '../../lib/viewing/card-text';
import { AnswerStatus } from './answer-status';
import { useViewing, useViewingState } from './use-viewing';

/** Questions about the card's moment. Only a model can answer them. */
export function FollowUp({ card }: { card: Card }): ReactNode {
  const viewing = useViewing();
  const settings = useSettings((state) => state.settings);
  const jobs = useViewingState((state) => state.jobs);
  const typed = useViewingState(({ draft }) => (draft?.cardId === card.id ? draft.text : ''));
  const underWay = jobs.flatMap(({ cardId, answer }) => (cardId === card.id ? answer : []));
  const questions = new Set([...card.answers, ...underWay].flatMap(({ question }) => question ?? []));
  const answers = [...questions].flatMap((question) => answerOf(card, question, jobs, settings) ?? []);

  function submit(event: FormEvent): void {
    event.preventDefault();
    const question = typed.replace(/\s+/g, ' ').trim();
    if (question) void viewing.ask(card.id, question);
    viewing.draft(card.id, '');
  }

  return (
    <>
      {answers.map(({ question, language, sentences }) => (
        <section key={question} className="follow-up" data-testid="follow-up">
          <h3>{question}</h3>
          <p lang={language} aria-live="polite">
            {sentences.join(' ')}
          </p>
          <AnswerStatus card={card} question={question} />
        </section>
      ))}
      {chosenModel(settings) && (
        <form className="ask" onSubmit={submit}>
          <input
            className="field"
            aria-label={i18n.t('panel.ask.label')}
            placeholder={i18n.t('panel.ask.label')}
            maxLength={MAX_QUESTION_LENGTH}
            value={typed}
            onChange={({ target }) => viewing.draft(card.id, target.value)}
          />
          <button className="button icon" aria-label={i18n.t('panel.ask.send')}>
            <CornerDownLeft size={14} />
          </button>
        </form>
      )}
    </>
  );
}
