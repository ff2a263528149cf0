import { clear, createStore, delMany, get, set, update, type UseStore } from 'idb-keyval';

/** No video id has a space in it. */
const RECENT = 'recent videos';

export interface VideoRecords {
  read(videoId: string): Promise<unknown>;
  /** Changes one video's record in a single transaction, and forgets the videos used longest ago. */
  change(videoId: string, next: (stored: unknown) => unknown): Promise<void>;
  clear(): Promise<void>;
}

/** One record a video, in the extension's own IndexedDB. */
export function videoRecords(name: string, mostVideos: number): VideoRecords {
  let opened: UseStore | undefined;
  const store = (): UseStore => (opened ??= createStore(name, 'videos'));
  return {
    read: (videoId) => get(videoId, store()),
    clear: () => clear(store()),
    async change(videoId, next) {
      await update(videoId, next, store());
      const stored: unknown = await get(RECENT, store());
      const recent = [videoId, ...(Array.isArray(stored) ? stored : []).filter((id) => id !== videoId)];
      await delMany(recent.slice(mostVideos), store());
      await set(RECENT, recent.slice(0, mostVideos), store());
    },
  };
}
