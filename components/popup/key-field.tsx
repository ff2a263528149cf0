import { useRef, useState, type ReactNode } from 'react';
import { t } from '../../lib/language/words';
import { crossesNetworkUnencrypted } from '../../lib/engines/remote/address';
import { providers, type Endpoint } from '../../lib/engines/remote/providers';
import { removeKey, saveKey } from '../../lib/storage/keys';
import { cleanKey } from '../../lib/storage/keys-record';
import { Field } from './field';
import { Notice } from '../notice';

interface KeyFieldProps {
  endpoint: Endpoint;
  /** Undefined until it has been read. */
  savedKey: string | null | undefined;
  onSaved: (key: string | null) => void;
}

/** Saves at every keystroke, since the popup can close at any time. A saved key is never put back in the page. */
export function KeyField({ endpoint, savedKey, onSaved }: KeyFieldProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  /** The key from before the typing began. It comes back if the field is emptied, so a slip costs nothing. */
  const keyBefore = useRef<string | null>(undefined);
  const [failed, setFailed] = useState(false);
  const { hosted, keyPage } = providers[endpoint.provider];

  async function save(typed: string): Promise<void> {
    if (keyBefore.current === undefined) keyBefore.current = savedKey ?? null;
    const key = cleanKey(typed) || keyBefore.current;
    try {
      await (key ? saveKey(endpoint, key) : removeKey(endpoint));
      onSaved(key);
      setFailed(false);
    } catch {
      setFailed(true);
    }
  }

  function remove(): void {
    input.current!.value = '';
    input.current!.focus();
    keyBefore.current = null;
    void save('');
  }

  const action = savedKey ? (
    <button className="link" onClick={remove}>
      {t('popup.key.remove')}
    </button>
  ) : (
    keyPage && (
      <a className="link" href={keyPage} target="_blank" rel="noreferrer">
        {t('popup.key.get')}
      </a>
    )
  );
  return (
    <Field id="key" label={t('popup.key.label')} action={action}>
      {/* Uncontrolled, because React would copy a controlled value into the markup. */}
      <input
        ref={input}
        id="key"
        className="field"
        type="password"
        readOnly={savedKey === undefined}
        autoComplete="off"
        aria-describedby="key-hint"
        placeholder={t(`popup.key.${savedKey ? 'saved' : hosted ? 'required' : 'optional'}`)}
        onChange={({ target }) => void save(target.value)}
      />
      {crossesNetworkUnencrypted(endpoint.address) ? (
        <p id="key-hint" className="hint caution">
          {t('popup.key.unencrypted', { host: new URL(endpoint.address).host })}
        </p>
      ) : (
        <p id="key-hint" className="hint">
          {t('popup.key.sentTo', { host: new URL(endpoint.address).host })}
        </p>
      )}
      {failed && <Notice tone="problem" title={t('popup.unsaved')} />}
    </Field>
  );
}
