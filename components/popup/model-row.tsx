import { Check, Download, Eye, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../lib/language/words';
import { EngineError } from '../../lib/engines/engine-error';
import type { Obstacle } from '../../lib/engines/local/fit';
import type { ModelStatus } from '../../lib/engines/local/messages';
import type { Build } from '../../lib/engines/local/models';
import type { Stored } from '../../lib/engines/local/stored-models';
import { formatSize } from '../local-model/format';
import { LoadProgress } from '../local-model/load-progress';
import { ModelFailure } from '../local-model/model-failure';
import { ModelTest } from './model-test';

interface ModelRowProps {
  build: Build;
  stored: Stored | undefined;
  obstacle: Obstacle | null;
  isRecommended: boolean;
  /** Null unless this is the chosen model. */
  status: ModelStatus | null;
  onChoose: () => void;
  onDelete: () => void;
}

function cautionOf({ build, obstacle }: ModelRowProps): string | null {
  if (obstacle?.code === 'storageFull') return t('popup.local.short', { size: formatSize(obstacle.shortMB) });
  if (obstacle) return t(`popup.local.${obstacle.code}`);
  return build.model.small ? t(`popup.local.small.${build.model.runsOn}`) : null;
}

function sizeOf({ build, stored, status }: ModelRowProps): string {
  const whole = formatSize(build.model.downloadMB[build.precision]);
  if (!stored || status?.type === 'downloading') return t('popup.local.download', { size: whole });
  const size = formatSize(stored.sizeMB);
  return stored.complete ? t('popup.local.stored', { size }) : t('popup.local.partial', { size, whole });
}

function Action({ stored, obstacle, status, onChoose }: ModelRowProps): ReactNode {
  if (status && stored?.complete && !obstacle) {
    return (
      <span className="in-use">
        <Check size={13} />
        {t('popup.local.inUse')}
      </span>
    );
  }
  if (status && status.type !== 'unloaded') return null;
  return (
    <button className="button" disabled={obstacle !== null} onClick={onChoose}>
      {!stored?.complete && <Download size={13} />}
      {t(`popup.local.action.${!stored ? 'download' : stored.complete ? 'use' : 'resume'}`)}
    </button>
  );
}

export function ModelRow(props: ModelRowProps): ReactNode {
  const { build, stored, obstacle, isRecommended, status, onChoose, onDelete } = props;
  const { name, sees, licence, memoryMB } = build.model;
  const caution = cautionOf(props);
  const deleteLabel = t('popup.local.delete', { model: name });
  return (
    <li className="model" aria-label={name}>
      <div className="model-name">
        <strong>{name}</strong>
        {isRecommended && <span className="badge">{t('popup.local.recommended')}</span>}
        <Action {...props} />
        {stored && status?.type !== 'downloading' && (
          <button className="button quiet" aria-label={deleteLabel} title={deleteLabel} onClick={onDelete}>
            <Trash2 size={14} />
          </button>
        )}
      </div>
      <p className="hint">
        {sizeOf(props)} · {t('popup.local.memory', { size: formatSize(memoryMB[build.precision]) })}
      </p>
      <p className="hint">
        {sees && <Eye size={13} />}
        {t(sees ? 'popup.local.sees' : 'popup.local.textOnly')} ·{' '}
        <a href={licence.page} target="_blank" rel="noreferrer">
          {licence.name}
        </a>
      </p>
      {caution && <p className="hint caution">{caution}</p>}
      {status?.type === 'downloading' && <LoadProgress name={name} status={status} />}
      {status?.type === 'failed' && (
        <ModelFailure error={new EngineError(status.code, status)} onRetry={onChoose} />
      )}
      {status && stored?.complete && !obstacle && <ModelTest model={build.model} />}
    </li>
  );
}
