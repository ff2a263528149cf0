import type { ClockReading } from '../screen/reading';
import type { ScoreboardReading } from '../screen/scoreboard';
import type { ClockStrip } from '../youtube/protocol';

const PATIENCE = 10_000;

/** Reads off the panel's thread. */
interface Reader<Reading> {
  start(): Worker;
  /** Null when the reader fails. */
  read(strip: ClockStrip): Promise<Reading | null>;
}

function readerIn<Reading>(createWorker: () => Worker): Reader<Reading> {
  let worker: Worker | undefined;
  const start = (): Worker => (worker ??= createWorker());

  function read(strip: ClockStrip): Promise<Reading | null> {
    const reader = start();
    const { port1, port2 } = new MessageChannel();
    return new Promise((resolve) => {
      const settle = (reading: Reading | null): void => {
        clearTimeout(timer);
        port1.close();
        resolve(reading);
      };
      const timer = setTimeout(() => {
        reader.terminate();
        if (worker === reader) worker = undefined;
        settle(null);
      }, PATIENCE);
      port1.onmessage = ({ data }: MessageEvent<Reading | null>) => settle(data);
      reader.postMessage(strip, [port2]);
    });
  }
  return { start, read };
}

// Two workers, so that a card from a record never waits for the scoreboard.
export const clockReader = readerIn<ClockReading>(
  () => new Worker(new URL('./clock-worker.ts', import.meta.url), { type: 'module' }),
);
export const scoreboardReader = readerIn<ScoreboardReading>(
  () => new Worker(new URL('./scoreboard-worker.ts', import.meta.url), { type: 'module' }),
);
