import { useEffect, useState } from 'react';
import { browser } from 'wxt/browser';
import type { Endpoint } from '../../lib/engines/remote/providers';
import { hasAccess } from '../../lib/chosen-model/stored-connection';

/** Whether the extension holds the endpoint's host permission. Undefined until known. */
export function useAccess({ provider, address }: Endpoint): boolean | undefined {
  const [granted, setGranted] = useState<boolean>();
  useEffect(() => {
    const check = (): void => void hasAccess({ provider, address }).then(setGranted);
    const events = [browser.permissions.onAdded, browser.permissions.onRemoved];
    check();
    for (const event of events) event.addListener(check);
    return () => events.forEach((event) => event.removeListener(check));
  }, [provider, address]);
  return granted;
}
