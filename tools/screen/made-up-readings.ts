// Turns a game's record into what a reader would make of its broadcast.
import { teamTotal } from '../../lib/analysis/gold';
import type { Glimpse } from '../../lib/analysis/screen/glimpses';
import { COUNTS, isCounted } from '../../lib/analysis/screen/counts';
import { bySide, isKill, SIDES, type Side } from '../../lib/match/events';
import type { Game } from '../../lib/match/game';
import type { ScoreboardReading } from '../../lib/screen/scoreboard';

export interface Faults {
  /** The share of values that are not read, and that are read wrongly. */
  unread: number;
  wrong: number;
  /** The mean seconds that a fault lasts, since neighbouring frames look alike. */
  lasts: number;
  /** The share of kills that are followed by a replay, which hides the scoreboard. */
  replayed: number;
}

const REPLAY = { after: 15, seconds: 25 };

function goldAt({ frames }: Game, side: Side, now: number): number {
  const from = frames.findLast(({ timestamp }) => timestamp <= now) ?? frames[0]!;
  const until = frames.find(({ timestamp }) => timestamp > now) ?? from;
  const part = until === from ? 0 : (now - from.timestamp) / (until.timestamp - from.timestamp);
  return (1 - part) * teamTotal(from.gold, side) + part * teamTotal(until.gold, side);
}

/** The scoreboard at a clock, read without fault. Its gold is drawn straight between the snapshots. */
export function boardAt(game: Game, clock: number): ScoreboardReading {
  const past = game.events.filter(({ timestamp }) => timestamp <= 1000 * clock);
  return bySide((side) => ({
    tag: game.tags[side],
    kills: past.filter((event) => isCounted.kills(event, side)).length,
    towers: past.filter((event) => isCounted.towers(event, side)).length,
    gold: 100 * Math.round(goldAt(game, side, 1000 * clock) / 100),
  }));
}

/** Changes one of the digits that are shown. */
function misread(value: number, step: number, luck: number): number {
  const place = step * 10 ** Math.floor(luck * String(value / step).length);
  const digit = Math.floor(value / place) % 10;
  return value + place * (((digit + 1 + (Math.floor(luck * 1000) % 9)) % 10) - digit);
}

/** Gives a reader that is handed one scoreboard a second, and spoils some of its values. */
export function faultyReader(
  faults: Faults,
  random: () => number,
): (board: ScoreboardReading) => ScoreboardReading {
  const draw = (): { roll: number; luck: number } => ({ roll: random(), luck: random() });
  const moods = bySide(() => ({ kills: draw(), towers: draw(), gold: draw() }));
  return (board) => {
    const read = structuredClone(board);
    for (const side of SIDES)
      for (const figure of [...COUNTS, 'gold'] as const) {
        if (random() < 1 / faults.lasts) moods[side][figure] = draw();
        const { roll, luck } = moods[side][figure];
        if (roll < faults.wrong)
          read[side][figure] = misread(board[side][figure]!, figure === 'gold' ? 100 : 1, luck);
        else if (roll < faults.wrong + faults.unread) read[side][figure] = null;
      }
    return read;
  };
}

/** A whole game, read once a second. */
export function glimpsesOf(game: Game, faults: Faults, random: () => number): Glimpse[] {
  const read = faultyReader(faults, random);
  const kills = game.events.filter(isKill).map(({ timestamp }) => timestamp / 1000);
  const replays = kills
    .filter(
      (time, index) => (kills[index + 1] ?? Infinity) > time + REPLAY.after && random() < faults.replayed,
    )
    .map((time) => time + REPLAY.after);
  const clocks = Array.from({ length: Math.floor(game.endsAt / 1000) }, (_, clock) => clock);
  return clocks
    .filter((clock) => !replays.some((start) => clock >= start && clock < start + REPLAY.seconds))
    .map((clock) => ({ time: clock, clock, board: read(boardAt(game, clock)) }));
}
