// These see the whole game, so nothing that they return may be shown, except the earliest clock that a frame allows.
import { cutAt } from '../../match/cut';
import { opposite, SIDES, type Side } from '../../match/events';
import type { Game } from '../../match/game';
import type { ScoreboardReading } from '../../screen/scoreboard';
import { estimateGold, teamTotal } from '../gold';
import { COUNTS, isCounted, type Count } from './counts';
import type { Glimpse } from './glimpses';

/** The game seconds during which a record has some value. It never has when `from` is Infinity. */
interface Span {
  /** Both sides' turrets are one figure, since a layout that is misread has both wrong. */
  figure: string;
  from: number;
  until: number;
}

/** A broadcast's clock and its scoreboard can be this many seconds off the record's. */
const CLOCK_SLACK = 5;
/** Gold is shown to the hundred, and the last snapshot can come a little before the end. */
const GOLD_SLACK = { shown: 150, atTheEnd: 3000 };
/** With fewer kills and turrets on the board, another game of the same teams is too likely to look the same. */
const DISTINCT_FROM = 4;
/** How far the estimate of the gold lead may be from the screen's. */
const LEAD_SLACK = 700;

function countSpan({ events }: Game, side: Side, count: Count, value: number): Span {
  const times = [
    0,
    ...events.filter((event) => isCounted[count](event, side)).map((e) => e.timestamp / 1000),
  ];
  return {
    figure: count === 'towers' ? count : `${side} ${count}`,
    from: times[value] ?? Infinity,
    until: times[value + 1] ?? Infinity,
  };
}

/** Gold only rises, so the snapshots on either side bound it, with no estimate. */
function goldSpan({ frames }: Game, side: Side, gold: number): Span {
  const passed = frames.findLast((frame) => teamTotal(frame.gold, side) <= gold - GOLD_SLACK.shown);
  const ahead = frames.find((frame) => teamTotal(frame.gold, side) >= gold + GOLD_SLACK.shown);
  const isNeverReached =
    passed && !ahead && gold > teamTotal(frames.at(-1)!.gold, side) + GOLD_SLACK.atTheEnd;
  return {
    figure: `${side} gold`,
    from: isNeverReached ? Infinity : (passed?.timestamp ?? 0) / 1000,
    until: (ahead?.timestamp ?? Infinity) / 1000,
  };
}

/** One for each value that was read. A damaged record has none, since it cannot be held to its totals. */
function spansOf(board: ScoreboardReading, game: Game): Span[] {
  if (game.gaps.length > 0 || game.truncatedAt !== null) return [];
  return SIDES.flatMap((side) => {
    const { gold } = board[side];
    const counts = COUNTS.flatMap((count) => {
      const value = board[side][count];
      return value === null ? [] : countSpan(game, side, count, value);
    });
    return gold === null ? counts : [...counts, goldSpan(game, side, gold)];
  });
}

const hasSidesSwapped = (board: ScoreboardReading, { tags }: Game): boolean =>
  SIDES.every((side) => board[side].tag?.toUpperCase() === tags[opposite(side)].toUpperCase());

/** How many of a glimpse's figures the record does not have at that clock. */
export function conflictsOf({ clock, board }: Glimpse, game: Game): number {
  const misses = spansOf(board, game).filter(
    ({ from, until }) => clock < from - CLOCK_SLACK || clock > until + CLOCK_SLACK,
  );
  return new Set(misses.map(({ figure }) => figure)).size + 2 * Number(hasSidesSwapped(board, game));
}

const isWhole = (board: ScoreboardReading): boolean =>
  SIDES.every((side) => board[side].kills !== null && board[side].gold !== null);

/** Whether a scoreboard says enough to tell one game from another. */
export function isDistinct(board: ScoreboardReading): boolean {
  const counts = SIDES.flatMap((side) => COUNTS.map((count) => board[side][count] ?? 0));
  return isWhole(board) && counts.reduce((a, b) => a + b) >= DISTINCT_FROM;
}

/** Whether a glimpse is of this game, and could hardly be of another. */
export function isSurelyOf(glimpse: Glimpse, game: Game): boolean {
  const { board, clock } = glimpse;
  if (!isDistinct(board) || spansOf(board, game).length === 0 || conflictsOf(glimpse, game) > 0) return false;
  const estimate = estimateGold(cutAt(game, clock));
  return Math.abs(estimate.blue - estimate.red - (board.blue.gold! - board.red.gold!)) <= LEAD_SLACK;
}

/** The clock that a game must have reached to show this scoreboard. Null if it never shows it. */
export function earliestClockOf(board: ScoreboardReading, game: Game): number | null {
  const spans = isWhole(board) && !hasSidesSwapped(board, game) ? spansOf(board, game) : [];
  const latest = Math.max(...spans.map(({ from }) => from));
  if (!Number.isFinite(latest) || spans.some(({ until }) => until < latest)) return null;
  const startsOf = (isGold: boolean): number[] =>
    spans.flatMap(({ figure, from }) => (figure.endsWith('gold') === isGold ? from : []));
  // Either side's gold may be misread by a little, so the one that says less counts.
  return Math.floor(Math.max(...startsOf(false), Math.min(...startsOf(true))));
}
