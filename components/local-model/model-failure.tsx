import './model-failure.css';
import { useEffect, useState, type ReactNode } from 'react';
import { t } from '../../lib/language/words';
import { chosenLocalModel } from '../../lib/chosen-model/chosen-model';
import { describeFailure } from '../../lib/chosen-model/describe-failure';
import type { FailureCode } from '../../lib/engines/engine-error';
import { inspectComputer, type Computer } from '../../lib/engines/local/computer';
import { smallerModel } from '../../lib/engines/local/fit';
import { useSettings } from '../../lib/storage/settings-store';
import { Notice } from '../notice';

interface ModelFailureProps {
  error: unknown;
  onRetry?: () => void;
  /** Left out in the settings themselves. */
  onOpenSettings?: () => void;
}

const easedBySmallerModel: readonly FailureCode[] = ['gpuLost', 'outOfMemory', 'stalled'];

/** Any model's failure. Where an on-device model may have been too large, it names a smaller one. */
export function ModelFailure({ error, onRetry, onOpenSettings }: ModelFailureProps): ReactNode {
  const model = useSettings((state) => chosenLocalModel(state.settings));
  const { code, message, nextStep, detail, needsSettings } = describeFailure(error);
  const mayBeTooLarge = model !== null && easedBySmallerModel.includes(code);
  const [computer, setComputer] = useState<Computer>();
  useEffect(() => {
    if (mayBeTooLarge) void inspectComputer().then(setComputer);
  }, [mayBeTooLarge]);
  const smaller = mayBeTooLarge && computer ? smallerModel(model, computer) : null;
  return (
    <Notice tone="problem" title={message}>
      <p>
        {nextStep}
        {smaller && ` ${t('local.smaller', { model: smaller.name })}`}
      </p>
      {detail && <q>{detail}</q>}
      <div className="remedies">
        {onRetry && (
          <button className="button" onClick={onRetry}>
            {t('panel.retry')}
          </button>
        )}
        {onOpenSettings && (needsSettings || smaller) && (
          <button className="button" onClick={onOpenSettings}>
            {t('panel.settings')}
          </button>
        )}
      </div>
    </Notice>
  );
}
