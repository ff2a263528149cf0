import { IDBFactory } from 'fake-indexeddb';
import { promisifyRequest } from 'idb-keyval';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import version1 from '../../tests/fixtures/storage/keys-v1.json';

const endpoint = { provider: 'ollama', address: version1.address } as const;
const moved = { ...endpoint, address: 'http://localhost:11434/v1' };
let keys: typeof import('./keys');

async function storeAsReleased(record: object) {
  const request = indexedDB.open('sidecaster-keys', 1);
  request.onupgradeneeded = () =>
    request.result.createObjectStore('keys', { keyPath: 'provider' }).put(record);
  (await promisifyRequest(request)).close();
}

beforeEach(async () => {
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.resetModules();
  keys = await import('./keys');
});

describe.each([
  ['that version 0.1 stored', () => storeAsReleased(version1)],
  ['in a new store', () => keys.saveKey(endpoint, version1.key)],
])('a key %s', (_, store) => {
  beforeEach(() => store());

  it('opens, and is replaced by the last keystroke', async () => {
    expect(await keys.readKey(endpoint)).toBe(version1.key);
    await Promise.all(['s', 'sk', 'sk-2'].map((typed) => keys.saveKey(endpoint, typed)));
    expect(await keys.readKey(endpoint)).toBe('sk-2');
  });

  it.each([' ', '', '"', '\u200b'])('outlasts the typing of %j', async (typed) => {
    await keys.saveKey(endpoint, typed);
    expect(await keys.readKey(endpoint)).toBe(version1.key);
  });

  it('is found, and can be removed, after the address has changed', async () => {
    await keys.removeKey(moved);
    expect([await keys.readKey(moved), await keys.addressOfKey('ollama')]).toEqual([null, endpoint.address]);
    await keys.removeKey(endpoint);
    expect(await keys.addressOfKey('ollama')).toBeNull();
  });
});

it("leaves a later version's record alone", async () => {
  await storeAsReleased({ ...version1, version: 99 });
  await expect(keys.saveKey(endpoint, 'sk-2')).rejects.toThrow('newer');
});
