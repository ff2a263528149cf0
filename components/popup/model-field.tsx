import { RefreshCw } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { t } from '../../lib/language/words';
import type { ProviderId } from '../../lib/engines/remote/providers';
import { useSettings } from '../../lib/storage/settings-store';
import { Field } from './field';
import { updateProviderChoice } from './provider-choice';
import type { ModelList } from './use-model-list';

interface ModelFieldProps {
  provider: ProviderId;
  list: ModelList;
  /** Null while there is no access or no key to list with. */
  onReload: (() => void) | null;
}

/** The provider's list once there is one; until then, or on request, a name to type. */
export function ModelField({ provider, list, onReload }: ModelFieldProps): ReactNode {
  const model = useSettings((state) => state.settings.providers[provider].model);
  const [typing, setTyping] = useState(false);
  const { models, loading } = list;
  const choose = (chosen: string): void => updateProviderChoice(provider, { model: chosen });

  const toggle = models.length > 0 && (
    <button className="link" onClick={() => setTyping(!typing)}>
      {t(typing ? 'popup.model.pick' : 'popup.model.type')}
    </button>
  );
  return (
    <Field id="model" label={t('popup.model.label')} action={toggle}>
      <div className="with-button">
        {typing || models.length === 0 ? (
          <input
            id="model"
            className="field"
            autoComplete="off"
            spellCheck={false}
            placeholder={t(loading ? 'popup.model.loading' : 'popup.model.name')}
            value={model}
            // A list that arrives now must not take the field away.
            onFocus={() => setTyping(true)}
            onBlur={() => setTyping(models.length > 0)}
            onChange={({ target }) => choose(target.value)}
          />
        ) : (
          <select id="model" className="field" value={model} onChange={({ target }) => choose(target.value)}>
            {!models.some(({ id }) => id === model) && (
              <option value={model}>{model.trim() || t('popup.model.choose')}</option>
            )}
            {models.map(({ id, sees }) => (
              <option key={id} value={id}>
                {sees === null ? id : `${id} · ${t(sees ? 'popup.model.sees' : 'popup.model.textOnly')}`}
              </option>
            ))}
          </select>
        )}
        <button
          className="button"
          aria-label={t('popup.model.reload')}
          title={t('popup.model.reload')}
          disabled={!onReload}
          onClick={() => onReload?.()}
        >
          <RefreshCw size={14} className={loading ? 'spinning' : undefined} />
        </button>
      </div>
    </Field>
  );
}
