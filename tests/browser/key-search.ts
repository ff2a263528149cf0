/** An expression that gives, as text, everything stored that the script which evaluates it can read. */
export const EVERYTHING_STORED = `(async () => {
  const settled = (request) => new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
  const found = [JSON.stringify(localStorage), JSON.stringify(sessionStorage)];
  for (const area of ['local', 'sync', 'session']) {
    try {
      found.push(JSON.stringify(await chrome.storage[area].get(null)));
    } catch {}
  }
  for (const { name } of await indexedDB.databases()) {
    const database = await settled(indexedDB.open(name));
    for (const store of Array.from(database.objectStoreNames))
      found.push(JSON.stringify(await settled(database.transaction(store).objectStore(store).getAll())));
    database.close();
  }
  return found.join();
})()`;
