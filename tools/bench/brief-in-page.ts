import { briefOf } from '../../lib/analysis/brief';
import { cutAt } from '../../lib/match/cut';
import type { Game } from '../../lib/match/game';

/** Milliseconds for a brief: at the slowest moment, and how many times longer with more events. */
export interface BriefTimes {
  slowest: number;
  longer: number;
  denser: number;
}

const TIMES = 10;
const ROUNDS = 7;
/** The browser's timer moves in steps of 0.1 ms. */
const BATCH = 5;

function timeBrief(game: Game, seconds: number, batch: number): number {
  const start = performance.now();
  for (let run = 0; run < batch; run++) briefOf(cutAt(game, seconds));
  return (performance.now() - start) / batch;
}

const median = (values: number[]): number => values.sort((a, b) => a - b)[values.length >> 1]!;

/** The game played ten times end to end. */
function lengthened(game: Game): Game {
  const repeat = <Entry extends { timestamp: number }>(entries: Entry[]): Entry[] =>
    Array.from({ length: TIMES }, (_, lap) =>
      entries.map((entry) => ({ ...entry, timestamp: entry.timestamp + lap * game.endsAt })),
    ).flat();
  return { ...game, events: repeat(game.events), frames: repeat(game.frames), endsAt: TIMES * game.endsAt };
}

export function timeBriefs(game: Game): BriefTimes {
  const end = Math.floor(game.endsAt / 1000);
  const moments = Array.from({ length: Math.floor(end / 10) + 1 }, (_, index) => end - 10 * index);
  const rounds = Array.from({ length: ROUNDS }, () =>
    moments.map((seconds) => timeBrief(game, seconds, BATCH)),
  );
  const slowest = Math.max(...moments.map((_, index) => median(rounds.map((round) => round[index]!))));

  /** Over the last ten minutes, where there is the most to go through. */
  const sweep = (played: Game, batch: number): number =>
    moments
      .slice(0, 60)
      .reduce(
        (sum, seconds) => sum + timeBrief(played, seconds + (played.endsAt - game.endsAt) / 1000, batch),
        0,
      );
  const ratioOf = (larger: Game): number =>
    median(Array.from({ length: ROUNDS }, () => sweep(larger, 1) / sweep(game, BATCH)));
  const events = game.events.flatMap((event) => Array.from({ length: TIMES }, () => ({ ...event })));
  return { slowest, longer: ratioOf(lengthened(game)), denser: ratioOf({ ...game, events }) };
}
