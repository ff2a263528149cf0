import type { ClockStrip } from '../youtube/protocol';
import type { ClockReading } from '../screen/reading';

const PATIENCE = 10_000;

let worker: Worker | undefined;

/** The reader takes longer to start than anything else in the panel, so it is started first. */
export const startReader = (): Worker =>
  (worker ??= new Worker(new URL('./clock-worker.ts', import.meta.url), { type: 'module' }));

/** Reads the clock off the panel's thread. Null when the reader fails, which leaves the viewer to type it. */
export function readStrip(strip: ClockStrip): Promise<ClockReading | null> {
  const reader = startReader();
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    const settle = (reading: ClockReading | null): void => {
      clearTimeout(timer);
      port1.close();
      resolve(reading);
    };
    const timer = setTimeout(() => {
      reader.terminate();
      if (worker === reader) worker = undefined;
      settle(null);
    }, PATIENCE);
    port1.onmessage = ({ data }: MessageEvent<ClockReading | null>) => settle(data);
    reader.postMessage(strip, [port2]);
  });
}
