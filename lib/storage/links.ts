import * as z from 'zod/mini';
import { changed, defineFormat, valueOf } from '../formats/format';
import { noLinks, videoLinksSchema, type VideoLinks } from '../sources/placement';
import { videoRecords } from './video-records';

const format = defineFormat(z.object({ links: videoLinksSchema }), [
  (older) => {
    const links = older.links as { chosen: object[] };
    const chosen = links.chosen.map((choice) => ({ ...choice, isOnlyGame: false }));
    return { links: { ...links, chosen } };
  },
]);
const records = videoRecords('links', 5000);

export const openLinks = (stored: unknown): VideoLinks => valueOf(format, stored)?.links ?? noLinks();

export const readLinks = async (videoId: string): Promise<VideoLinks> =>
  openLinks(await records.read(videoId));

export const changeLinks = (videoId: string, change: (links: VideoLinks) => VideoLinks): Promise<void> =>
  records.change(videoId, (stored) =>
    changed(format, stored, (old) => ({ links: change(old?.links ?? noLinks()) })),
  );
