import type { ClockStrip } from '../youtube/protocol';
import { createClockReader } from '../screen/clock-reader';
import { CLOCK_MODEL_PATH } from '../screen/model';
import type { ClockReading } from '../screen/reading';

const reader = fetch(`/${CLOCK_MODEL_PATH}`)
  .then((response) => response.json())
  .then(createClockReader);

async function read({ image, frameWidth, frameHeight }: ClockStrip): Promise<ClockReading> {
  // Not `fetch` and a blob, whose trips through the browser's process take longer than the reading.
  const data = Uint8Array.from(atob(image.slice(image.indexOf(',') + 1)), (byte) => byte.charCodeAt(0));
  const decoder = new ImageDecoder({ data, type: 'image/png' });
  const { image: picture } = await decoder.decode().finally(() => decoder.close());
  const { displayWidth: width, displayHeight: height } = picture;
  const canvas = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
  canvas.drawImage(picture, 0, 0);
  picture.close();
  return (await reader)({ rgba: canvas.getImageData(0, 0, width, height).data, frameWidth, frameHeight });
}

self.onmessage = async ({ data, ports }: MessageEvent<ClockStrip>): Promise<void> => {
  ports[0]?.postMessage(await read(data).catch(() => null));
};
