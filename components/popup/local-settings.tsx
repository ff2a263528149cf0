import { useEffect, useState, type ReactNode } from 'react';
import { t } from '../../lib/language/words';
import { EngineError } from '../../lib/engines/engine-error';
import { inspectComputer, type Computer } from '../../lib/engines/local/computer';
import { buildFor, obstacleTo, offeredModels, recommendedModel } from '../../lib/engines/local/fit';
import { localModels, type LocalModel } from '../../lib/engines/local/models';
import { askPanelToRetry, followStatus, useModelStatus } from '../../lib/engines/local/status';
import { deleteModel, storedModels, type Stored } from '../../lib/engines/local/stored-models';
import { updateSettings, useSettings } from '../../lib/storage/settings-store';
import { formatSize } from '../local-model/format';
import { FailureNotice, Notice } from '../notice';
import { ModelRow } from './model-row';
import { useOpenPanel } from './use-open-panel';

interface Survey {
  computer: Computer;
  stored: Record<string, Stored>;
}

function summaryOf({ gpu, freeMB }: Computer): string {
  const kind = !gpu ? 'none' : gpu.isSoftware ? 'software' : gpu.has16Bit ? 'f16' : 'f32';
  const free = Number.isFinite(freeMB)
    ? [t('popup.local.free', { size: formatSize(Math.max(0, freeMB)) })]
    : [];
  return [t(`popup.local.gpu.${kind}`), ...free].join(' · ');
}

export function LocalSettings(): ReactNode {
  const chosenId = useSettings((state) => state.settings.localModel);
  const status = useModelStatus(chosenId ?? '');
  const panel = useOpenPanel();
  const [survey, setSurvey] = useState<Survey | 'failed'>();
  const [deletions, setDeletions] = useState(0);
  useEffect(followStatus, []);
  useEffect(() => {
    let isLatest = true;
    void Promise.all([inspectComputer(), storedModels()]).then(
      ([computer, stored]) => isLatest && setSurvey({ computer, stored }),
      () => isLatest && setSurvey('failed'),
    );
    return () => void (isLatest = false);
  }, [chosenId, status.type, deletions]);

  if (survey === 'failed') return <Notice tone="problem" title={t('popup.local.noStorage')} />;
  if (!survey || !panel.ready) return <p className="hint">{t('popup.local.checking')}</p>;
  const { computer, stored } = survey;
  const recommended = recommendedModel(computer, stored);

  function choose({ id }: LocalModel): void {
    // The panel does the downloading, since this popup closes at the first click elsewhere.
    if (!stored[id]?.complete) void panel.open();
    if (id === chosenId) askPanelToRetry();
    else void updateSettings({ localModel: id });
  }

  async function remove(model: LocalModel): Promise<void> {
    if (model.id === chosenId) await updateSettings({ localModel: null });
    await deleteModel(model).finally(() => setDeletions((count) => count + 1));
  }

  const rowOf = (model: LocalModel): ReactNode => (
    <ModelRow
      key={model.id}
      build={buildFor(model, computer)}
      stored={stored[model.id]}
      obstacle={obstacleTo(model, computer, stored[model.id])}
      isRecommended={model === recommended}
      status={model.id === chosenId ? status : null}
      onChoose={() => choose(model)}
      onDelete={() => void remove(model)}
    />
  );
  const hasCard = computer.gpu?.isSoftware === false;
  const offered = offeredModels(computer);
  const isUpFront = (model: LocalModel): boolean => {
    if (model.id === chosenId || model.id in stored || model === recommended) return true;
    return !chosenId && offered.includes(model);
  };
  const others = localModels.filter((model) => !isUpFront(model));

  return (
    <>
      <p className="label" data-testid="computer">
        {summaryOf(computer)}
      </p>
      {!hasCard && !chosenId && <FailureNotice error={new EngineError('noWebGpu')} />}
      {panel.failed && <Notice tone="problem" title={t('popup.noPanel')} />}
      <div className="models">
        <ul>{localModels.filter(isUpFront).map(rowOf)}</ul>
        {others.length > 0 && (
          <details>
            <summary className="link">{t('popup.local.more', { count: others.length })}</summary>
            <ul>{others.map(rowOf)}</ul>
          </details>
        )}
      </div>
      {hasCard && !chosenId && <p className="hint">{t('popup.local.choose')}</p>}
    </>
  );
}
