import type { ReactNode } from 'react';
import { chosenLocalModel } from '../../lib/engines/chosen-engine';
import { EngineError } from '../../lib/engines/engine-error';
import { useModelStatus } from '../../lib/engines/local/status';
import { readyChosenModel } from '../../lib/panel/keep-model-ready';
import { usePanel } from '../../lib/panel/store';
import { useSettings } from '../../lib/storage/settings-store';
import { LoadProgress } from '../local-model/load-progress';
import { ModelFailure } from '../local-model/model-failure';
import { openSettings } from './open-settings';

/** The on-device model's download, loading or failure. What a card already says is not said twice. */
export function ModelStatus(): ReactNode {
  const model = useSettings((state) => chosenLocalModel(state.settings));
  const status = useModelStatus(model?.id ?? '');
  const onCard = usePanel(({ videos, videoId }) => videos[videoId ?? '']?.writing?.status);
  if (!model) return null;
  if (status.type === 'downloading' || (status.type === 'loading' && onCard !== 'writing')) {
    return (
      <section className="sheet">
        <LoadProgress name={model.name} status={status} />
      </section>
    );
  }
  if (status.type !== 'failed' || onCard === 'failed') return null;
  return (
    <ModelFailure
      error={new EngineError(status.code, status)}
      onRetry={() => void readyChosenModel()}
      onOpenSettings={() => void openSettings()}
    />
  );
}
