import { Eye } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { i18n } from '#i18n';
import { EngineError } from '../../lib/engines/engine-error';
import { detectPrecision } from '../../lib/engines/webllm/gpu';
import { findLocalModel, localModels, type Precision } from '../../lib/engines/webllm/models';
import { updateSettings, useSettings } from '../../lib/storage/settings-store';
import { FailureNotice } from '../notice';

function gigabytes(size: number): string {
  const options = { style: 'unit', unit: 'gigabyte', maximumFractionDigits: 1 } as const;
  return new Intl.NumberFormat(i18n.t('locale'), options).format(size);
}

export function LocalSettings(): ReactNode {
  const chosen = findLocalModel(useSettings((state) => state.settings.localModel));
  const [precision, setPrecision] = useState<Precision | null>();
  useEffect(() => void detectPrecision().then(setPrecision), []);

  if (precision === undefined) return <p className="hint">{i18n.t('popup.local.checking')}</p>;
  if (precision === null) return <FailureNotice error={new EngineError('noWebGpu')} />;
  return (
    <>
      <fieldset className="models">
        <legend className="visually-hidden">{i18n.t('popup.model.label')}</legend>
        {localModels.map((model) => (
          <label key={model.id}>
            <input
              type="radio"
              name="local-model"
              checked={model === chosen}
              onChange={() => void updateSettings({ localModel: model.id })}
            />
            <span className="model-name">
              <strong>{model.name}</strong>
              {model.sees && (
                <span className="badge">
                  <Eye size={12} />
                  {i18n.t('popup.model.sees')}
                </span>
              )}
            </span>
            <span className="hint">
              {i18n.t('popup.local.needs', [
                gigabytes(model.downloadGB),
                gigabytes(model.memoryMB[precision] / 1024),
              ])}
            </span>
          </label>
        ))}
      </fieldset>
      <p className="hint" role="status">
        {chosen
          ? i18n.t('popup.local.willDownload', [gigabytes(chosen.downloadGB)])
          : i18n.t('popup.local.choose')}
        {precision === 'f32' && ` ${i18n.t('popup.local.wideBuild')}`}
      </p>
    </>
  );
}
