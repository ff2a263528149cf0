// A reading can be wrong, but kills and turrets never fall and gold barely does.
import type { Side } from '../../match/events';
import type { Count } from './counts';
import type { Glimpse } from './glimpses';

/** A value that a count held, between the clocks at which it was first and last read. */
export interface HeldValue {
  value: number;
  first: number;
  last: number;
  readings: number;
}

/** The most that a count can rise by in some seconds. */
const MOST_RISE: Record<Count, (seconds: number) => number> = {
  kills: (seconds) => Math.min(3 + seconds / 2, 5 + seconds / 15),
  towers: (seconds) => Math.min(2, 1 + seconds / 2) + seconds / 12,
};
/** A rise between readings further apart than this was not watched. */
export const LONGEST_BLINK = 12;
/** Just under the weight of one reading, which must be enough for one kill on a paused video. */
const COST_OF_AN_EVENT = 0.95;
/** With this many later readings against it, a count is no longer known. */
const OUTVOTED_BY = 3;

function spellsOf(glimpses: Glimpse[], side: Side, count: Count): HeldValue[] {
  const spells: HeldValue[] = [];
  for (const { clock, board } of glimpses) {
    const [value, latest] = [board[side][count], spells.at(-1)];
    if (value === latest?.value) Object.assign(latest, { last: clock, readings: latest.readings + 1 });
    else if (value !== null) spells.push({ value, first: clock, last: clock, readings: 1 });
  }
  return spells;
}

/** Neighbouring frames are misread alike, so a long spell is not many times the evidence of a short one. */
const weightOf = ({ readings }: HeldValue): number => 1 + Math.log(readings);

/** The likeliest course of a count: one that could really happen, with the most evidence for the fewest events. */
export function courseOf(
  glimpses: Glimpse[],
  side: Side,
  count: Count,
): { spells: HeldValue[]; isKnown: boolean } {
  const all = spellsOf(glimpses, side, count);
  const chains: { spells: HeldValue[]; score: number }[] = [];
  for (const spell of all) {
    let best = { spells: [spell], score: weightOf(spell) };
    for (const chain of chains) {
      const before = chain.spells.at(-1)!;
      const [rise, seconds] = [spell.value - before.value, spell.first - before.last];
      const score = chain.score + weightOf(spell) - (seconds <= LONGEST_BLINK ? rise * COST_OF_AN_EVENT : 0);
      if (rise < 0 || rise > MOST_RISE[count](seconds) || score < best.score) continue;
      const joined = { ...before, last: spell.last, readings: before.readings + spell.readings };
      best = { spells: rise === 0 ? chain.spells.with(-1, joined) : [...chain.spells, spell], score };
    }
    chains.push(best);
  }
  const most = Math.max(...chains.map(({ score }) => score));
  const winner = chains.findLastIndex(({ score }) => score === most);
  const against = all.slice(winner + 1).reduce((sum, { readings }) => sum + readings, 0);
  return { spells: chains[winner]?.spells ?? [], isKnown: winner >= 0 && against < OUTVOTED_BY };
}

export const countAt = (spells: HeldValue[], clock: number): number | null =>
  spells.findLast(({ first }) => first <= clock)?.value ?? null;

const GOLD = { window: 8, readings: 5, mostFall: 200, mostRise: 2500 };

/** A side's gold at a clock: its latest reading, unless that is out of line with those just before. */
export function goldAt(glimpses: Glimpse[], side: Side, clock: number): number | null {
  const recent = glimpses
    .filter((glimpse) => glimpse.clock <= clock && glimpse.clock >= clock - GOLD.window)
    .flatMap(({ board }) => board[side].gold ?? [])
    .slice(-GOLD.readings);
  const latest = recent.at(-1);
  if (latest === undefined) return null;
  const median = recent.toSorted((a, b) => a - b)[recent.length >> 1]!;
  const isInLine = latest >= median - GOLD.mostFall && latest <= median + GOLD.mostRise;
  return isInLine ? latest : recent.length > 2 ? median : null;
}
