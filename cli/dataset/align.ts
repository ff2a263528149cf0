import { formatClock } from '../../lib/match/clock';
import { InputError } from '../../lib/match/game';
import { placeInGames } from '../../lib/sync/games';
import { distanceTo, isConfirmed } from '../../lib/sync/stretches';
import type { SyncMap } from '../../lib/sync/sync-map';
import { plainTime } from '../../lib/sync/plain-time';
import { parseTypedClock } from '../../lib/sync/typed-clock';

/** Game time to video time, both in milliseconds. Null where the video does not show that moment live. */
export type Alignment = (timestamp: number) => number | null;

/** A broadcast runs for longer than any game clock does. */
const LONG_TIME = /^(?:(\d+)\s*[:h]\s*(?=\d\d?\s*[:m']))?(\d+)\s*[:m']\s*([0-5]\d(?:[.,]\d+)?)\s*[s"]?$/;

function secondsIn(text: string): number | null {
  const [, hours, minutes, seconds] = LONG_TIME.exec(text) ?? [];
  if (seconds && (!hours || Number(minutes) < 60)) {
    return Number(hours ?? 0) * 3600 + Number(minutes) * 60 + Number(seconds.replace(',', '.'));
  }
  // As in a YouTube link's `t=7384s`.
  if (/^\d+s$/i.test(text) || text === '0') return parseInt(text);
  const clock = parseTypedClock(text);
  return 'seconds' in clock ? clock.seconds : null;
}

/** Milliseconds. Negative for a clip that begins after the game does. */
export function parseStart(typed: string): number {
  const text = plainTime(typed);
  const seconds = secondsIn(text.replace(/^[-+]\s*/, ''));
  if (seconds === null)
    throw new InputError(`--start "${typed.trim()}" is not a time. Write it like 5:12 or 2:05:12.`);
  return Math.round(seconds * 1000) * (text.startsWith('-') ? -1 : 1);
}

export const byOffset =
  (start: number, videoSeconds = Infinity): Alignment =>
  (timestamp) =>
    start + timestamp >= 0 && start + timestamp < videoSeconds * 1000 ? start + timestamp : null;

/** Half the time between two of the frames read. */
const EDGE = 0.25;

/** `game` counts the games of the video from 1, and is needed only if there are several. */
export function byClock(map: SyncMap, game?: number): Alignment {
  const live = placeInGames(map.stretches).filter(
    (stretch) => stretch.kind === 'running' && !stretch.replay && isConfirmed(stretch),
  );
  const openings = live.filter((stretch, index) => stretch.game !== live[index - 1]?.game);
  if (openings.length === 0)
    throw new InputError('No running game clock was found in the video. Give --start.');
  const chosen = game === undefined && openings.length > 1 ? undefined : openings[(game ?? 1) - 1];
  if (!chosen) {
    const list = openings.map(({ start }, index) => `${index + 1} from ${formatClock(start)}`).join(', ');
    throw new InputError(`Choose a game of the video with --game: ${list}.`);
  }
  const stretches = live.filter((stretch) => stretch.game === chosen.game);
  return (timestamp) => {
    const shown = stretches.find((stretch) => distanceTo(stretch, timestamp / 1000 - stretch.offset) <= EDGE);
    return shown ? Math.max(0, Math.round(timestamp - shown.offset * 1000)) : null;
  };
}
