import type { StripPixels } from '../screen/window';
import type { ClockStrip } from '../youtube/protocol';

async function pixelsOf(url: string): Promise<Uint8ClampedArray> {
  // Not `fetch` and a blob, whose trips through the browser's process take longer than the reading.
  const data = Uint8Array.from(atob(url.slice(url.indexOf(',') + 1)), (byte) => byte.charCodeAt(0));
  const decoder = new ImageDecoder({ data, type: url.slice('data:'.length, url.indexOf(';')) });
  const { image } = await decoder.decode().finally(() => decoder.close());
  const { displayWidth: width, displayHeight: height } = image;
  const canvas = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
  canvas.drawImage(image, 0, 0);
  image.close();
  return canvas.getImageData(0, 0, width, height).data;
}

/** Makes this worker answer each strip with what a reader makes of one of its pictures, or null if that fails. */
export function serveReader<Model>(
  modelPath: string,
  createReader: (model: Model) => (pixels: StripPixels) => unknown,
  picture: 'image' | 'bar',
): void {
  const reader = fetch(`/${modelPath}`)
    .then((response) => response.json())
    .then(createReader);
  const read = async (strip: ClockStrip): Promise<unknown> => {
    const rgba = await pixelsOf(strip[picture]);
    return (await reader)({ rgba, frameWidth: strip.frameWidth, frameHeight: strip.frameHeight });
  };
  self.onmessage = async ({ data, ports }: MessageEvent<ClockStrip>): Promise<void> => {
    ports[0]?.postMessage(await read(data).catch(() => null));
  };
}
