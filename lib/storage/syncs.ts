import * as z from 'zod/mini';
import { emptySyncMap, syncMapSchema, type SyncMap } from '../sync/sync-map';
import { videoRecords } from './video-records';

const storedSync = z.object({ version: z.literal(1), map: syncMapSchema });
const records = videoRecords('syncs', 500);

/** A map that cannot be read is learnt again from the video. */
export const openSync = (stored: unknown): SyncMap =>
  z.safeParse(storedSync, stored).data?.map ?? emptySyncMap();

export const readSync = async (videoId: string): Promise<SyncMap> => openSync(await records.read(videoId));

export const writeSync = (videoId: string, map: SyncMap): Promise<void> =>
  records.change(videoId, () => ({ version: 1, map }));
