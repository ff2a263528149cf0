import { useEffect, useState, type ReactNode } from 'react';
import { t } from '../../lib/language/words';
import type { ProviderId } from '../../lib/engines/remote/providers';
import { addressOfKey, removeKey } from '../../lib/storage/keys';
import { Notice } from '../notice';

/** The provider's key, when it was entered for an address other than the present one, and the way to remove it. */
export function OldKey({ provider, address }: { provider: ProviderId; address: string | null }): ReactNode {
  const [keyAddress, setKeyAddress] = useState<string | null>(null);
  const [failed, setFailed] = useState(false);
  useEffect(() => void addressOfKey(provider).then(setKeyAddress, () => {}), [provider]);
  if (!keyAddress || keyAddress === address) return null;

  const remove = (): void =>
    void removeKey({ provider, address: keyAddress }).then(
      () => setKeyAddress(null),
      () => setFailed(true),
    );
  return (
    <Notice
      tone={failed ? 'problem' : 'info'}
      title={failed ? t('popup.unsaved') : t('popup.key.old', { address: keyAddress })}
    >
      <button className="button" onClick={remove}>
        {t('popup.key.remove')}
      </button>
    </Notice>
  );
}
