import { watchedUntil, type Glimpse } from '../../analysis/screen/glimpses';
import type { ScoreboardReading } from '../../screen/scoreboard';
import type { Watching } from '../../youtube/protocol';
import type { Ports } from '../ports';
import type { Video } from '../video';

/** More than a long game at one a second. */
const MOST_GLIMPSES = 4000;
const SAME_FRAME = 0.05;

/** The scoreboard readings of a video, kept while the panel is open. */
export interface ScreenLog {
  /** Reads the scoreboard in a look whose clock has been read. Null when nothing on it could be read. */
  read(view: Watching): Promise<ScoreboardReading | null>;
  /** Seconds between a video time and the frame that was read last. */
  sinceLastRead(time: number): number;
  glimpseAt(time: number): Glimpse | undefined;
  watched(time: number): Glimpse[];
  clear(): void;
}

const isBlank = ({ blue, red }: ScoreboardReading): boolean =>
  [blue, red].every(({ kills, gold }) => kills === null && gold === null);

export function createScreenLog(ports: Ports, video: Video): ScreenLog {
  let glimpses: Glimpse[] = [];
  let last: { time: number; height: number; reading: Promise<ScoreboardReading | null> } | undefined;
  const isAt = (time: number) => (glimpse: Glimpse) => Math.abs(glimpse.time - time) <= SAME_FRAME;

  function keep(glimpse: Glimpse): void {
    const others = glimpses.filter((other) => !isAt(glimpse.time)(other));
    const at = others.findLastIndex(({ time }) => time < glimpse.time) + 1;
    glimpses = others.toSpliced(at, 0, glimpse);
    // Those furthest from the playhead go first.
    if (glimpses.length > MOST_GLIMPSES) glimpses.splice(at > MOST_GLIMPSES / 2 ? 0 : -1, 1);
  }

  return {
    async read({ strip, time }) {
      if (!strip) return null;
      if (last?.time !== time || last.height !== strip.frameHeight)
        last = { time, height: strip.frameHeight, reading: ports.readScoreboard(strip) };
      const board = await last.reading;
      if (!board || isBlank(board)) return null;
      const location = video.sync().locate(time);
      if (location.kind === 'live') keep({ time, clock: location.gameSeconds, board });
      return board;
    },
    sinceLastRead: (time) => Math.abs(time - (last?.time ?? Infinity)),
    glimpseAt: (time) => glimpses.find(isAt(time)),
    watched: (time) => watchedUntil(glimpses, time + SAME_FRAME),
    clear: () => void (glimpses = []),
  };
}
