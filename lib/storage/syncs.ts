import * as z from 'zod/mini';
import { changed, defineFormat, valueOf } from '../formats/format';
import { emptySyncMap, syncMapSchema, type SyncMap } from '../sync/sync-map';
import { videoRecords } from './video-records';

const format = defineFormat(z.object({ map: syncMapSchema }));
const records = videoRecords('syncs', 500);

/** A map that cannot be read is learnt again from the video. */
export const openSync = (stored: unknown): SyncMap => valueOf(format, stored)?.map ?? emptySyncMap();

export const readSync = async (videoId: string): Promise<SyncMap> => openSync(await records.read(videoId));

export const changeSync = (videoId: string, change: (map: SyncMap) => SyncMap): Promise<void> =>
  records.change(videoId, (stored) =>
    changed(format, stored, (old) => ({ map: change(old?.map ?? emptySyncMap()) })),
  );
