import { clear, createStore, get, promisifyRequest, type UseStore } from 'idb-keyval';

/** No video id has a space in it. */
const RECENT = 'recent videos';

export interface VideoRecords {
  read(videoId: string): Promise<unknown>;
  /** The videos that have a record, the last changed first. */
  ids(): Promise<string[]>;
  /** Changes one video's record, and forgets the videos used longest ago. `undefined` removes the record. */
  change(videoId: string, next: (stored: unknown) => unknown): Promise<void>;
  clear(): Promise<void>;
}

const idsIn = (stored: unknown): string[] => (Array.isArray(stored) ? stored : []);

/** One record a video, in the extension's own IndexedDB. */
export function videoRecords(name: string, mostVideos: number): VideoRecords {
  let opened: UseStore | undefined;
  const store = (): UseStore => (opened ??= createStore(name, 'videos'));
  return {
    read: (videoId) => get(videoId, store()),
    ids: async () => idsIn(await get(RECENT, store())),
    clear: () => clear(store()),
    // One transaction, so that neither another video nor another window comes between the reads and the writes.
    change: (videoId, next) =>
      store()('readwrite', async (videos) => {
        const [stored, ids] = await Promise.all(
          [videoId, RECENT].map((key) => promisifyRequest(videos.get(key))),
        );
        const record = next(stored);
        const others = idsIn(ids).filter((id) => id !== videoId);
        const recent = record === undefined ? others : [videoId, ...others];
        if (record === undefined) videos.delete(videoId);
        else videos.put(record, videoId);
        for (const id of recent.slice(mostVideos)) videos.delete(id);
        videos.put(recent.slice(0, mostVideos), RECENT);
        await promisifyRequest(videos.transaction);
      }),
  };
}
