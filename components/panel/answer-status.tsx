import { LoaderCircle, RotateCcw, ShieldCheck, Square } from 'lucide-react';
import type { ReactNode } from 'react';
import { i18n } from '#i18n';
import { chosenModel } from '../../lib/engines/chosen-engine';
import { askModel, stopWriting } from '../../lib/panel/ask-model';
import type { Writing } from '../../lib/panel/store';
import type { Answer } from '../../lib/storage/history';
import { useSettings } from '../../lib/storage/settings-store';
import { onDemand } from './on-demand';
import { openSettings } from './open-settings';

const ModelFailure = onDemand(async () => (await import('../local-model/model-failure')).ModelFailure);

interface StatusProps {
  videoId: string;
  cardId: string;
  question: string | null;
  answer: Answer | undefined;
  writing: Writing | null;
  /** More buttons. */
  children?: ReactNode;
}

/** Who wrote what is shown. It claims only what was checked. */
function bylineOf(answer: Answer | undefined, hasFrameNote: boolean): string {
  if (!answer?.sentences.length) return i18n.t('panel.by.narrator');
  const checked = i18n.t(/^en\b/.test(answer.language) ? 'panel.by.checked' : 'panel.by.checkedPartly');
  const frame = i18n.t(answer.sawFrame ? 'panel.by.sawFrame' : 'panel.by.noFrame');
  return [answer.author, ...(hasFrameNote ? [frame] : []), checked].join(' · ');
}

function progressOf(answer: Answer | undefined, writing: Writing | null): string | null {
  if (writing?.status === 'writing') {
    if (writing.progress === null) return i18n.t('panel.by.writing', [writing.author]);
    return i18n.t('panel.by.loading', [writing.author, Math.floor(writing.progress * 100)]);
  }
  if (!answer || writing?.status === 'failed') return null;
  if (!answer.finished) return i18n.t('panel.by.stopped', [answer.author]);
  return answer.sentences.length === 0 ? i18n.t('panel.by.nothingPassed', [answer.author]) : null;
}

export function AnswerStatus({
  videoId,
  cardId,
  question,
  answer,
  writing,
  children,
}: StatusProps): ReactNode {
  const hasModel = useSettings((state) => chosenModel(state.settings) !== null);
  const isWriting = writing?.status === 'writing';
  const hasText = Boolean(answer?.sentences.length);
  const progress = progressOf(answer, writing);
  return (
    <>
      {writing?.status === 'failed' && (
        <ModelFailure error={writing.error} onOpenSettings={() => void openSettings()} />
      )}
      <footer className="byline">
        <div data-testid={question === null ? 'byline' : 'answer-byline'}>
          {(hasText || question === null) && <p>{bylineOf(answer, question === null)}</p>}
          {progress && (
            <p>
              {isWriting && <LoaderCircle size={12} className="spinning" />}
              {progress}
            </p>
          )}
          {answer && hasText && answer.withheld > 0 && (
            <p className="withheld">
              <ShieldCheck size={12} />
              {i18n.t('panel.by.withheld', answer.withheld)}
            </p>
          )}
        </div>
        {/* One button in both states, so that the keyboard's focus stays on it. */}
        {(isWriting || hasModel) && (
          <button
            className="button"
            onClick={
              isWriting ? stopWriting : () => void askModel(videoId, cardId, question, { afresh: true })
            }
          >
            {isWriting ? <Square size={11} /> : <RotateCcw size={12} />}
            {i18n.t(isWriting ? 'panel.stop' : answer ? 'panel.retry' : 'panel.askModel')}
          </button>
        )}
        {children}
      </footer>
    </>
  );
}
