import { statSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { clockRegionOf } from '../../lib/screen/clock-region';
import { emptySyncMap, syncMapSchema, type SyncMap } from '../../lib/sync/sync-map';
import { createTracker } from '../../lib/sync/tracker';
import { checksumOf } from '../checksum';
import { loadClockReader } from '../clock';
import { appendToJournal, readJournal } from '../eval/journal';
import { startBar } from '../eval/progress';
import { rawFrames, type Video } from './ffmpeg';

/** As often as the panel looks. */
const FRAMES_A_SECOND = 2;

const scanSchema = z.object({ video: z.string(), map: syncMapSchema });

async function scan(video: Video): Promise<SyncMap> {
  const { width: frameWidth, height: frameHeight } = video;
  const { x, y, width, height } = clockRegionOf(frameWidth, frameHeight);
  const filter = [
    // Rounding up gives the frame that is on screen at each time, not one from just after it.
    `fps=${FRAMES_A_SECOND}:start_time=0:round=up`,
    `scale=${frameWidth}:${frameHeight}`,
    'format=rgba',
    `crop=${width}:${height}:${x}:${y}`,
  ].join(',');
  const read = loadClockReader();
  const tracker = createTracker(emptySyncMap());
  const bar = startBar('Reading the clock', Math.ceil(video.seconds));
  try {
    let time = 0;
    for await (const rgba of rawFrames(video, filter, width * height * 4)) {
      tracker.observe(time, read({ rgba, frameWidth, frameHeight }));
      time += 1 / FRAMES_A_SECOND;
      bar.update(Math.floor(time));
    }
  } finally {
    bar.stop();
  }
  return tracker.map();
}

/** What the clock does through a whole video. That takes minutes, so it is kept in `folder`. */
export async function clockMapOf(video: Video, folder: string): Promise<SyncMap> {
  const { size, mtimeMs } = statSync(video.path);
  const key = checksumOf([size, mtimeMs]);
  const path = join(folder, 'clock.jsonl');
  const known = readJournal(path, scanSchema).find((entry) => entry.video === key);
  if (known) return known.map;
  const map = await scan(video);
  appendToJournal(path, { video: key, map });
  return map;
}
