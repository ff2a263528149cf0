import * as z from 'zod/mini';
import { videoLinksSchema, type VideoLinks } from '../sources/placement';
import { videoRecords } from './video-records';

const storedLinks = z.object({ version: z.literal(1), links: videoLinksSchema });
const records = videoRecords('links', 5000);

export const openLinks = (stored: unknown): VideoLinks =>
  z.safeParse(storedLinks, stored).data?.links ?? { listed: [], chosen: [] };

export const readLinks = async (videoId: string): Promise<VideoLinks> =>
  openLinks(await records.read(videoId));

export const writeLinks = (videoId: string, links: VideoLinks): Promise<void> =>
  records.change(videoId, () => ({ version: 1, links }));
