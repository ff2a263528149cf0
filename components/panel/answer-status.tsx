import { LoaderCircle, RotateCcw, ShieldCheck, Square } from 'lucide-react';
import type { ReactNode } from 'react';
import { i18n } from '#i18n';
import { chosenModel } from '../../lib/chosen-model/chosen-model';
import type { Answer, Card } from '../../lib/storage/card';
import { useSettings } from '../../lib/storage/settings-store';
import { answerOf, jobOf } from '../../lib/viewing/card-text';
import type { Job } from '../../lib/viewing/state';
import { onDemand } from './on-demand';
import { openSettings } from './open-settings';
import { useViewing, useViewingState } from './use-viewing';

const ModelFailure = onDemand(async () => (await import('../local-model/model-failure')).ModelFailure);

interface StatusProps {
  card: Card;
  question: string | null;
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

function progressOf(answer: Answer | undefined, job: Job | undefined): string | null {
  if (job?.status === 'writing') {
    if (job.progress === null) return i18n.t('panel.by.writing', [job.answer.author]);
    return i18n.t('panel.by.loading', [job.answer.author, Math.floor(job.progress * 100)]);
  }
  if (!answer || job?.status === 'failed') return null;
  if (!answer.finished) return i18n.t('panel.by.stopped', [answer.author]);
  return answer.sentences.length === 0 ? i18n.t('panel.by.nothingPassed', [answer.author]) : null;
}

export function AnswerStatus({ card, question, children }: StatusProps): ReactNode {
  const viewing = useViewing();
  const settings = useSettings((state) => state.settings);
  const jobs = useViewingState((state) => state.jobs);
  const [job, answer] = [jobOf(card, question, jobs, settings), answerOf(card, question, jobs, settings)];
  const isWriting = job?.status === 'writing';
  const hasText = Boolean(answer?.sentences.length);
  const progress = progressOf(answer, job);
  return (
    <>
      {job?.status === 'failed' && (
        <ModelFailure error={job.error} onOpenSettings={() => void openSettings()} />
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
        {(isWriting || chosenModel(settings)) && (
          <button
            className="button"
            onClick={() =>
              isWriting
                ? viewing.stopWriting((other) => other.answer.question === question)
                : void viewing.ask(card.id, question, true)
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
