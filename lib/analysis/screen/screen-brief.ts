import { bySide, type Side } from '../../match/events';
import type { ScoreboardReading } from '../../screen/scoreboard';
import type { TrendPoint } from '../trend';
import { changesOf, type Change } from './changes';
import type { Count } from './counts';
import type { Glimpse } from './glimpses';
import { countAt, courseOf, goldAt, LONGEST_BLINK } from './steady';
import { screenWinChance, type Pair, type Totals } from './win-chance';

/** All that is known of a moment from the scoreboard alone. */
export interface ScreenBrief extends Totals {
  /** Game seconds. Null when the clock is not known, and then only this frame speaks. */
  clock: number | null;
  tags: Record<Side, string>;
  winChance: number | null;
  /** The latest, with Blue's gold lead just before it. */
  change: (Change & { leadBefore: number | null }) | null;
  /** One line for each stretch that was watched. */
  trend: TrendPoint[][];
}

const UNNAMED: Record<Side, string> = { blue: 'Blue', red: 'Red' };
const TREND = { step: 15, mostPoints: 60, longestGap: 120 };

function pairOf(valueOf: (side: Side) => number | null): Pair | null {
  const { blue, red } = bySide(valueOf);
  return blue === null || red === null ? null : { blue, red };
}

export const leadOf = (gold: Pair | null): number | null => gold && gold.blue - gold.red;

function tagsOf(boards: ScoreboardReading[]): Record<Side, string> {
  const tags = bySide((side) => {
    const votes = new Map<string, number>();
    for (const { tag } of boards.map((board) => board[side]))
      if (tag) votes.set(tag, (votes.get(tag) ?? 0) + 1);
    return [...votes].sort((a, b) => b[1] - a[1])[0]?.[0] ?? UNNAMED[side];
  });
  return tags.blue === tags.red ? UNNAMED : tags;
}

function trendOf(glimpses: Glimpse[], totalsAt: (clock: number) => Totals): TrendPoint[][] {
  const now = glimpses.at(-1)!.clock;
  const step = Math.max(TREND.step, (now - glimpses[0]!.clock) / TREND.mostPoints);
  const lines: TrendPoint[][] = [];
  for (const { clock } of glimpses) {
    const since = clock - (lines.at(-1)?.at(-1)?.seconds ?? -Infinity);
    const totals = since >= step || (clock === now && since > 0) ? totalsAt(clock) : null;
    if (!totals?.gold) continue;
    if (since > TREND.longestGap) lines.push([]);
    const winChance = Number(screenWinChance(totals)!.toFixed(2));
    lines.at(-1)!.push({ seconds: clock, lead: leadOf(totals.gold)!, winChance });
  }
  return lines;
}

const ifTelling = (brief: ScreenBrief): ScreenBrief | null => (brief.gold || brief.kills ? brief : null);

/** One frame with no clock. Null when it gives neither the kills nor the gold. */
export function briefOfBoard(board: ScoreboardReading): ScreenBrief | null {
  const [kills, towers, gold] = (['kills', 'towers', 'gold'] as const).map((figure) =>
    pairOf((side) => board[side][figure]),
  ) as [Pair | null, Pair | null, Pair | null];
  const totals = { kills, towers, gold };
  const winChance = screenWinChance(totals);
  return ifTelling({ ...totals, clock: null, tags: tagsOf([board]), winChance, change: null, trend: [] });
}

/** The moment of the last of one game's glimpses. Null when neither the kills nor the gold are known. */
export function briefOfGlimpses(glimpses: Glimpse[]): ScreenBrief | null {
  const clock = glimpses.at(-1)?.clock;
  if (clock === undefined) return null;
  const coursesOf = (count: Count) => bySide((side) => courseOf(glimpses, side, count));
  const courses = { kills: coursesOf('kills'), towers: coursesOf('towers') };
  const totalsAt = (at: number): Totals => ({
    kills: pairOf((side) => countAt(courses.kills[side].spells, at)),
    towers: pairOf((side) => countAt(courses.towers[side].spells, at)),
    gold: pairOf((side) => goldAt(glimpses, side, at)),
  });
  const countNow = (count: Count): Pair | null =>
    pairOf((side) => {
      const { spells, isKnown } = courses[count][side];
      return isKnown && clock - spells.at(-1)!.last <= LONGEST_BLINK ? spells.at(-1)!.value : null;
    });

  const totals = { kills: countNow('kills'), towers: countNow('towers'), gold: totalsAt(clock).gold };
  const change = changesOf(glimpses).at(-1);
  return ifTelling({
    ...totals,
    clock,
    tags: tagsOf(glimpses.map(({ board }) => board)),
    winChance: screenWinChance(totals),
    change: change ? { ...change, leadBefore: leadOf(totalsAt(change.from).gold) } : null,
    trend: trendOf(glimpses, totalsAt),
  });
}
