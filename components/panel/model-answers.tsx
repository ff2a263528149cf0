import { CornerDownLeft } from 'lucide-react';
import type { FormEvent, ReactNode } from 'react';
import { i18n } from '#i18n';
import { MAX_QUESTION_LENGTH } from '../../lib/take/question-length';
import { chosenModel } from '../../lib/chosen-model/chosen-model';
import type { Card } from '../../lib/storage/card';
import { useSettings } from '../../lib/storage/settings-store';
import type { Cast } from '../../lib/wording/say';
import { AnswerView } from './answer-view';
import { useViewing, useViewingState } from './use-viewing';

/** What a model adds to a card: its take, and its answers to the viewer's questions. */
export function ModelAnswers({ card, cast }: { card: Card; cast: Cast }): ReactNode {
  const viewing = useViewing();
  const settings = useSettings((state) => state.settings);
  const jobs = useViewingState((state) => state.jobs);
  const typed = useViewingState(({ draft }) => (draft?.cardId === card.id ? draft.text : ''));
  const underWay = jobs.flatMap(({ cardId, answer }) => (cardId === card.id ? answer : []));
  const questions = new Set([...card.answers, ...underWay].flatMap(({ question }) => question ?? []));

  function submit(event: FormEvent): void {
    event.preventDefault();
    const question = typed.replace(/\s+/g, ' ').trim();
    if (question) void viewing.ask(card.id, question);
    viewing.draft(card.id, '');
  }

  return (
    <>
      {chosenModel(settings) && <AnswerView card={card} question={null} cast={cast} />}
      {[...questions].map((question) => (
        <AnswerView key={question} card={card} question={question} cast={cast} />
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
