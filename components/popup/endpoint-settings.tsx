import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { t } from '../../lib/language/words';
import { chosenModel, chosenRemoteModel } from '../../lib/chosen-model/chosen-model';
import { providers, type Connection, type Endpoint } from '../../lib/engines/remote/providers';
import { rememberSight, requestAccess } from '../../lib/chosen-model/stored-connection';
import { readKey } from '../../lib/storage/keys';
import { useSettings } from '../../lib/storage/settings-store';
import { ConnectionTest } from './connection-test';
import { KeyField } from './key-field';
import { ModelField } from './model-field';
import { NoModelNotice } from '../local-model/no-model-notice';
import { Notice } from '../notice';
import { OldKey } from './old-key';
import { useAccess } from './use-access';
import { useModelList } from './use-model-list';

/** Access, key, model and test for one provider at one address. */
export function EndpointSettings({ provider, address }: Endpoint): ReactNode {
  const endpoint = useMemo(() => ({ provider, address }), [provider, address]);
  const model = useSettings((state) => chosenRemoteModel(state.settings));
  const cacheKey = useSettings((state) => chosenModel(state.settings)?.cacheKey);
  const granted = useAccess(endpoint);

  const [connection, setConnection] = useState<Connection | null>(null);
  useEffect(() => {
    void readKey(endpoint)
      .catch(() => null)
      .then((key) => setConnection({ ...endpoint, key }));
  }, [endpoint]);

  const hasKeyIfNeeded = Boolean(connection?.key) || !providers[provider].hosted;
  const canList = granted && hasKeyIfNeeded;
  const list = useModelList(canList ? connection : null);
  // Some servers ignore an image that their model cannot see, so the list is believed over a reply.
  const listedTextOnly = list.models.find(({ id }) => id === model)?.sees === false;
  useEffect(() => {
    if (listedTextOnly && cacheKey) void rememberSight(cacheKey, false);
  }, [listedTextOnly, cacheKey]);

  return (
    <>
      {granted === false && (
        <Notice tone="info" title={t('popup.access.needed', { host: new URL(address).hostname })}>
          <button className="button" onClick={() => void requestAccess(endpoint)}>
            {t('popup.access.allow')}
          </button>
        </Notice>
      )}
      <KeyField
        endpoint={endpoint}
        savedKey={connection?.key}
        onSaved={(key) => setConnection({ ...endpoint, key })}
      />
      {connection?.key === null && <OldKey provider={provider} address={address} />}
      <ModelField
        provider={provider}
        list={list}
        onReload={canList ? () => setConnection((same) => same && { ...same }) : null}
      />
      {hasKeyIfNeeded && <NoModelNotice />}
      <ConnectionTest
        connection={connection}
        model={model}
        cacheKey={cacheKey}
        textOnly={listedTextOnly}
        listError={list.error}
      />
    </>
  );
}
