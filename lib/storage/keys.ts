import { createStore, del, get, promisifyRequest, type UseStore } from 'idb-keyval';
import type { Endpoint, ProviderId } from '../engines/remote/providers';
import { changed, valueOf } from '../formats/format';
import { cleanKey, keyFor, keyFormat } from './keys-record';

// Content scripts can read storage.local, but their IndexedDB is the web page's and not the extension's.
let opened: UseStore | undefined;
const store = (): UseStore => (opened ??= createStore('sidecaster-keys', 'keys'));

/** The key entered for exactly this provider and address. */
export async function readKey(endpoint: Endpoint): Promise<string | null> {
  return keyFor(endpoint, await get(endpoint.provider, store()));
}

/** The address that a provider's one key was entered for, if it has a key. */
export async function addressOfKey(provider: ProviderId): Promise<string | null> {
  return valueOf(keyFormat, await get(provider, store()))?.address ?? null;
}

/** Replaces the provider's key. Text with no key in it changes nothing. */
export async function saveKey({ provider, address }: Endpoint, typed: string): Promise<void> {
  const key = cleanKey(typed);
  if (!key) return;
  await store()('readwrite', async (keys) => {
    const record = changed(keyFormat, await promisifyRequest(keys.get(provider)), () => ({
      provider,
      address,
      key,
    }));
    // The store that version 0.1 made takes the name from the record, and refuses the one that `set` would give.
    keys.put(record, keys.keyPath ? undefined : provider);
    return promisifyRequest(keys.transaction);
  });
}

/** Leaves a key that was entered for another address. */
export async function removeKey(endpoint: Endpoint): Promise<void> {
  if (await readKey(endpoint)) await del(endpoint.provider, store());
}
