import type { Endpoint } from '../engines/remote/providers';
import { cleanKey, keyFor, type KeyRecord } from './keys-record';

// Content scripts can read storage.local, but their IndexedDB is the web page's and not the extension's.
const databaseName = 'sidecaster-keys';
const storeName = 'keys';

function openDatabase(): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(databaseName, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(storeName, { keyPath: 'provider' });
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function transact(
  mode: IDBTransactionMode,
  action: (store: IDBObjectStore) => IDBRequest,
): Promise<unknown> {
  const database = await openDatabase();
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(storeName, mode);
    const request = action(transaction.objectStore(storeName));
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
    transaction.commit();
  }).finally(() => database.close());
}

/** The key entered for exactly this provider and address. */
export async function readKey(endpoint: Endpoint): Promise<string | null> {
  return keyFor(endpoint, await transact('readonly', (store) => store.get(endpoint.provider)));
}

/** Replaces the provider's key, or removes it when nothing was typed. */
export async function saveKey({ provider, address }: Endpoint, typed: string): Promise<void> {
  const record: KeyRecord = { version: 1, provider, address, key: cleanKey(typed) };
  await transact('readwrite', (store) => (record.key ? store.put(record) : store.delete(provider)));
}
