import { EyeOff, LoaderCircle, RotateCcw, ShieldCheck, Square } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAudience } from '../../lib/language/audience';
import { t } from '../../lib/language/words';
import { chosenModel } from '../../lib/chosen-model/chosen-model';
import type { Answer, Card } from '../../lib/storage/card';
import { useSettings } from '../../lib/storage/settings-store';
import { answerOf, jobOf, pickedFacts } from '../../lib/viewing/card-text';
import type { Job } from '../../lib/viewing/state';
import type { Cast } from '../../lib/wording/say';
import { onDemand } from './on-demand';
import { openSettings } from './open-settings';
import { useViewing, useViewingState } from './use-viewing';

const ModelFailure = onDemand(async () => (await import('../local-model/model-failure')).ModelFailure);

/** It claims only what was checked. */
function signatureOf({ author, sawFrame, language, isRetelling }: Answer): string {
  const checked = isRetelling ? 'retelling' : /^en\b/.test(language) ? 'checked' : 'checkedInEnglish';
  return [author, t(sawFrame ? 'panel.by.sawFrame' : 'panel.by.noFrame'), t(`panel.by.${checked}`)].join(
    ' · ',
  );
}

function progressOf(answer: Answer | undefined, job: Job | undefined): string | null {
  if (job?.status === 'writing') {
    if (job.progress === null) return t('panel.by.writing', { model: job.answer.author });
    return t('panel.by.loading', { model: job.answer.author, percent: Math.floor(job.progress * 100) });
  }
  if (!answer || job?.status === 'failed') return null;
  if (!answer.finished) return t('panel.by.stopped', { model: answer.author });
  const hasNothing = answer.sentences.length + answer.facts.length === 0 && !answer.isDeclined;
  return hasNothing ? t('panel.by.nothingAdded', { model: answer.author }) : null;
}

/** A model's take on a card, or its answer to a question: set apart from the facts, and signed. */
export function AnswerView({
  card,
  question,
  cast,
}: {
  card: Card;
  question: string | null;
  cast: Cast;
}): ReactNode {
  const viewing = useViewing();
  const settings = useSettings((state) => state.settings);
  const audience = useAudience();
  const jobs = useViewingState((state) => state.jobs);
  const [job, answer] = [jobOf(card, question, jobs, settings), answerOf(card, question, jobs, settings)];
  const isWriting = job?.status === 'writing';
  const facts = answer ? pickedFacts(answer, cast, audience) : [];
  const take = answer?.sentences.length ? answer : null;
  const progress = progressOf(answer, job);
  const toggle = (): void =>
    isWriting
      ? viewing.stopWriting((other) => other.answer.question === question)
      : void viewing.ask(card.id, question, true);

  return (
    <section className="answer" data-testid={question === null ? 'take' : 'follow-up'}>
      {question !== null && <h3>{question}</h3>}
      <div aria-live={question === null ? undefined : 'polite'}>
        {answer?.isDeclined && (
          <p>
            <EyeOff size={13} /> {t('panel.ask.noSpoilers')}
          </p>
        )}
        {facts.length > 0 && <p>{facts.join(' ')}</p>}
        {take && (
          <blockquote>
            <p className="label">{t('panel.by.take')}</p>
            <p lang={take.language} data-testid={question === null ? 'take-text' : undefined}>
              {take.sentences.join(' ')}
            </p>
          </blockquote>
        )}
      </div>
      {job?.status === 'failed' && (
        <ModelFailure error={job.error} onOpenSettings={() => void openSettings()} />
      )}
      <footer className="byline">
        <div data-testid={question === null ? 'take-byline' : 'answer-byline'}>
          {take && <p>{signatureOf(take)}</p>}
          {progress && (
            <p>
              {isWriting && <LoaderCircle size={12} className="spinning" />}
              {progress}
            </p>
          )}
          {!!answer?.withheld && !answer.isDeclined && (
            <p>
              <ShieldCheck size={12} />
              {t('panel.by.withheld', { count: answer.withheld })}
            </p>
          )}
        </div>
        {/* One button in both states, so that the keyboard's focus stays on it. */}
        {(isWriting || (chosenModel(settings) && !answer?.isDeclined)) && (
          <button className="button" onClick={toggle}>
            {isWriting ? <Square size={11} /> : <RotateCcw size={12} />}
            {t(isWriting ? 'panel.stop' : answer ? 'panel.retry' : 'panel.askModel')}
          </button>
        )}
      </footer>
    </section>
  );
}
