import { CornerDownLeft } from 'lucide-react';
import { useId, type FormEvent, type ReactNode } from 'react';
import { t } from '../../lib/language/words';
import { charactersOf, MAX_QUESTION_LENGTH as most } from '../../lib/take/question-length';
import { useViewing, useViewingState } from './use-viewing';

/** A question over the limit is kept whole, to be shortened: cutting it could change what it asks. */
export function QuestionBox({ cardId }: { cardId: string }): ReactNode {
  const viewing = useViewing();
  const countId = useId();
  const typed = useViewingState(({ draft }) => (draft?.cardId === cardId ? draft.text : ''));
  const question = typed.replace(/\s+/g, ' ').trim();
  const count = charactersOf(question).length;
  const isTooLong = count > most;

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (question) void viewing.ask(cardId, question);
    viewing.draft(cardId, '');
  }

  return (
    <form className="ask" onSubmit={submit}>
      <input
        className="field"
        aria-label={t('panel.ask.label')}
        aria-describedby={countId}
        aria-invalid={isTooLong}
        placeholder={t('panel.ask.label')}
        value={typed}
        onChange={({ target }) => viewing.draft(cardId, target.value)}
      />
      <button className="button icon" aria-label={t('panel.ask.send')} disabled={isTooLong}>
        <CornerDownLeft size={14} />
      </button>
      <p id={countId} className="footnote" data-testid="question-length" hidden={count === 0}>
        {isTooLong ? (
          <strong role="alert">{t('panel.ask.tooLong', { count: count - most, most })}</strong>
        ) : (
          t('panel.ask.length', { count, most })
        )}
      </p>
    </form>
  );
}
