import { Square, Volume2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { t } from '../../lib/language/words';
import { commentator } from '../../lib/panel/commentator';
import { Notice } from '../notice';
import { noVoiceWords } from '../no-voice';
import { useViewing } from './use-viewing';

export function SpeakerButton({ cardId }: { cardId: string }): ReactNode {
  const viewing = useViewing();
  const isReading = useStore(commentator.store, ({ reading }) => reading !== null);
  const label = t(isReading ? 'panel.aloud.stop' : 'panel.aloud.read');
  return (
    <button
      className="button quiet icon"
      data-testid="speaker"
      title={label}
      aria-label={label}
      onClick={() => (isReading ? commentator.stop() : commentator.read(viewing, cardId, true))}
    >
      {isReading ? <Square size={12} fill="currentColor" /> : <Volume2 size={15} />}
    </button>
  );
}

export function SpeechProblem(): ReactNode {
  const problem = useStore(commentator.store, (state) => state.problem);
  if (!problem) return null;
  return (
    <Notice
      tone="problem"
      title={problem.kind === 'noVoice' ? noVoiceWords(problem.language) : t('panel.aloud.failed')}
    />
  );
}
