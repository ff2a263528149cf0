import type { ScoreboardReading } from '../../screen/scoreboard';

/** One reading of the scoreboard during live play. `time` is the video's and `clock` the game's, in seconds. */
export interface Glimpse {
  time: number;
  clock: number;
  board: ScoreboardReading;
}

/** Highlights can end one game and open the next in this much unseen video. */
const ROOM_FOR_A_CHANGE = 45;
const SAME_OFFSET = 3;
/** After a pause, the clock goes on from about where it was last seen. */
const RESUMES_WITHIN = 60;
const REPLAY = { looksBack: 300, lasts: 120 };

function roleOf(glimpse: Glimpse, last: Glimpse): 'same-game' | 'replay' | 'new-game' {
  const [advance, unseen] = [glimpse.clock - last.clock, glimpse.time - last.time];
  if (advance < -1) return -advance <= REPLAY.looksBack && unseen <= REPLAY.lasts ? 'replay' : 'new-game';
  const goesOn =
    unseen <= ROOM_FOR_A_CHANGE || Math.abs(advance - unseen) <= SAME_OFFSET || advance <= RESUMES_WITHIN;
  return goesOn ? 'same-game' : 'new-game';
}

/** Of glimpses in video order, those of the game at a video time, up to that time and without its replays. */
export function watchedUntil(glimpses: Glimpse[], time: number): Glimpse[] {
  let watched: Glimpse[] = [];
  for (const glimpse of glimpses) {
    if (glimpse.time > time) break;
    const role = watched.length > 0 ? roleOf(glimpse, watched.at(-1)!) : 'new-game';
    if (role === 'new-game') watched = [glimpse];
    if (role === 'same-game') watched.push(glimpse);
  }
  return watched;
}
