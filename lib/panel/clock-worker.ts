import type { ClockStrip } from '../messaging/protocol';
import { createClockReader, type ClockReader } from '../sync/reader/clock-reader';
import { CLOCK_MODEL_PATH } from '../sync/reader/model';

let reader: ClockReader | undefined;

async function read({ image, frameWidth, frameHeight }: ClockStrip): Promise<unknown> {
  reader ??= createClockReader(await (await fetch(`/${CLOCK_MODEL_PATH}`)).json());
  const bitmap = await createImageBitmap(await (await fetch(image)).blob());
  const canvas = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d', {
    willReadFrequently: true,
  })!;
  canvas.drawImage(bitmap, 0, 0);
  const { data } = canvas.getImageData(0, 0, bitmap.width, bitmap.height);
  bitmap.close();
  return reader({ rgba: data, frameWidth, frameHeight });
}

self.onmessage = async ({ data, ports }: MessageEvent<ClockStrip>): Promise<void> => {
  ports[0]?.postMessage(await read(data).catch(() => null));
};
