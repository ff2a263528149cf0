import { promisifyRequest } from 'idb-keyval';
import type { Endpoint } from '../engines/remote/providers';
import { changed } from '../formats/format';
import { cleanKey, keyFor, keyFormat } from './keys-record';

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

async function transact<Result>(
  mode: IDBTransactionMode,
  action: (store: IDBObjectStore) => Promise<Result>,
): Promise<Result> {
  const database = await openDatabase();
  const transaction = database.transaction(storeName, mode);
  const work = [action(transaction.objectStore(storeName)), promisifyRequest(transaction)] as const;
  return (await Promise.all(work).finally(() => database.close()))[0];
}

/** The key entered for exactly this provider and address. */
export async function readKey(endpoint: Endpoint): Promise<string | null> {
  return keyFor(
    endpoint,
    await transact('readonly', (store) => promisifyRequest(store.get(endpoint.provider))),
  );
}

/** Replaces the provider's key, or removes it when nothing was typed. */
export function saveKey({ provider, address }: Endpoint, typed: string): Promise<void> {
  const key = cleanKey(typed);
  return transact('readwrite', async (store) => {
    if (!key) return void store.delete(provider);
    const stored = await promisifyRequest(store.get(provider));
    store.put(changed(keyFormat, stored, () => ({ provider, address, key })));
  });
}
