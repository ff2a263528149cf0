import type { ReactNode } from 'react';
import { chosenModel } from '../../lib/chosen-model/chosen-model';
import type { Card } from '../../lib/storage/card';
import { useSettings } from '../../lib/storage/settings-store';
import type { Cast } from '../../lib/wording/say';
import { NoModelNotice } from '../local-model/no-model-notice';
import { AnswerView } from './answer-view';
import { openSettings } from './open-settings';
import { QuestionBox } from './question-box';
import { useViewingState } from './use-viewing';

/** What a model adds to a card: its take, and its answers to the viewer's questions. */
export function ModelAnswers({ card, cast }: { card: Card; cast: Cast }): ReactNode {
  const settings = useSettings((state) => state.settings);
  const jobs = useViewingState((state) => state.jobs);
  const underWay = jobs.flatMap(({ cardId, answer }) => (cardId === card.id ? answer : []));
  const questions = new Set([...card.answers, ...underWay].flatMap(({ question }) => question ?? []));

  return (
    <>
      <NoModelNotice onOpenSettings={() => void openSettings()} />
      {chosenModel(settings) && <AnswerView card={card} question={null} cast={cast} />}
      {[...questions].map((question) => (
        <AnswerView key={question} card={card} question={question} cast={cast} />
      ))}
      {chosenModel(settings) && <QuestionBox cardId={card.id} />}
    </>
  );
}
