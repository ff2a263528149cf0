import { use, useSyncExternalStore, type ReactNode } from 'react';
import { chosenLocalModel } from '../../lib/chosen-model/chosen-model';
import { EngineError } from '../../lib/engines/engine-error';
import { useModelStatus } from '../../lib/engines/local/status';
import { readyChosenModel } from '../../lib/panel/keep-model-ready';
import { useSettings } from '../../lib/storage/settings-store';
import { jobOf } from '../../lib/viewing/card-text';
import { shownCard } from '../../lib/viewing/shown';
import type { Job } from '../../lib/viewing/state';
import { LoadProgress } from '../local-model/load-progress';
import { ModelFailure } from '../local-model/model-failure';
import { openSettings } from './open-settings';
import { ViewingContext } from './use-viewing';

const NO_VIEWING = (): (() => void) => () => {};

/** The chosen model's work on the commentary that is on view. There may be no video at all. */
function useJobOnView(): Job | undefined {
  const store = use(ViewingContext)?.store;
  const settings = useSettings((state) => state.settings);
  return useSyncExternalStore(store?.subscribe ?? NO_VIEWING, () => {
    const state = store?.getState();
    const card = state && shownCard(state);
    return card && jobOf(card, null, state.jobs, settings);
  });
}

/** The on-device model's download, loading or failure. What the card on view already says is not said twice. */
export function ModelStatus(): ReactNode {
  const model = useSettings((state) => chosenLocalModel(state.settings));
  const status = useModelStatus(model?.id ?? '');
  const job = useJobOnView();
  if (!model) return null;
  if (status.type === 'downloading' || (status.type === 'loading' && job?.status !== 'writing')) {
    return (
      <section className="sheet">
        <LoadProgress name={model.name} status={status} />
      </section>
    );
  }
  if (status.type !== 'failed' || (job?.error instanceof EngineError && job.error.code === status.code))
    return null;
  return (
    <ModelFailure
      error={new EngineError(status.code, status)}
      onRetry={() => void readyChosenModel()}
      onOpenSettings={() => void openSettings()}
    />
  );
}
