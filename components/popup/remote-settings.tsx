import type { ReactNode } from 'react';
import { t } from '../../lib/language/words';
import { chosenEndpoint } from '../../lib/chosen-model/chosen-model';
import { providerIds, providers, type ProviderId } from '../../lib/engines/remote/providers';
import { requestAccess } from '../../lib/chosen-model/stored-connection';
import { updateSettings, useSettings } from '../../lib/storage/settings-store';
import { EndpointSettings } from './endpoint-settings';
import { Field } from './field';
import { OldKey } from './old-key';
import { updateProviderChoice } from './provider-choice';

export function RemoteSettings(): ReactNode {
  const settings = useSettings((state) => state.settings);
  const { provider } = settings;
  const typedAddress = settings.providers[provider].address;
  const endpoint = chosenEndpoint(settings);

  function choose(chosen: ProviderId): void {
    // Stored first, and not awaited: the prompt needs this gesture, and may close the popup.
    void updateSettings({ provider: chosen });
    const next = chosenEndpoint({ ...settings, provider: chosen });
    if (next) void requestAccess(next);
  }

  return (
    <>
      <div className="side-by-side">
        <Field id="provider" label={t('popup.provider.label')}>
          <select
            id="provider"
            className="field"
            value={provider}
            onChange={({ target }) => choose(target.value as ProviderId)}
          >
            {providerIds.map((id) => (
              <option key={id} value={id}>
                {t(`popup.provider.${id}`)}
              </option>
            ))}
          </select>
        </Field>
        {!providers[provider].hosted && (
          <Field id="address" label={t('popup.address.label')}>
            <input
              id="address"
              className="field"
              inputMode="url"
              autoComplete="off"
              spellCheck={false}
              placeholder={providers[provider].address.replace(/^http:\/\/|\/v1$/g, '') || 'example.com/v1'}
              aria-invalid={!endpoint && typedAddress !== ''}
              aria-describedby="address-hint"
              value={typedAddress}
              onChange={({ target }) => updateProviderChoice(provider, { address: target.value })}
            />
          </Field>
        )}
      </div>
      {endpoint ? (
        // A new address starts afresh: no key, list or test result is carried over.
        <EndpointSettings key={`${provider} ${endpoint.address}`} {...endpoint} />
      ) : (
        <>
          <p id="address-hint" className="hint">
            {t('popup.address.hint')}
          </p>
          <OldKey key={provider} provider={provider} address={null} />
        </>
      )}
    </>
  );
}
