// A worker runs many files, so that libraries load once. This leaves nothing of one file to the next.
import { IDBFactory } from 'fake-indexeddb';
import { afterAll, vi } from 'vitest';
import { fakeBrowser } from 'wxt/testing/fake-browser';

afterAll(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
  vi.resetModules();
  fakeBrowser.reset();
  if ('indexedDB' in globalThis) globalThis.indexedDB = new IDBFactory();
});
