import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readFrame } from '../cli/clock';
import type { Frame } from '../lib/screen/frame';
import type { SideReading } from '../lib/screen/scoreboard';
import type { StillReading } from '../lib/screen/still';
import { downscale, secondsOf } from './clock-frames';

/** The scoreboard reader was made without a look at these layouts. A change fitted to one moves it off this list. */
const HELD_OUT = ['lec-2020', 'lcs-2022', 'lpl-2026', 'msi-2025', 'spectator-client-2013', 'worlds-2022'];

export const HALVES = ['development', 'held-out'] as const;
export const FIELDS = ['kills', 'gold', 'towers', 'tag'] as const;
export const SIDES = ['blue', 'red'] as const;

interface Label {
  file: string;
  layout: string;
  clock: string | null;
  /** Null in a frame with no bar. A value is null or missing where the labeller could not read it. */
  blue: Partial<SideReading> | null;
  red: Partial<SideReading> | null;
}

export type LabelledBar = Label & { frame: Frame };

export function loadBars(data: string, half: (typeof HALVES)[number]): LabelledBar[] {
  return ['frames', 'scoreboards'].flatMap((folder) =>
    (JSON.parse(readFileSync(join(data, folder, 'labels.json'), 'utf8')) as Label[])
      .filter(({ layout }) => HELD_OUT.includes(layout) === (half === 'held-out'))
      .map((label) => ({ ...label, frame: readFrame(join(data, folder, label.file)) })),
  );
}

/** A strip counts as the frame that it was cut from. */
export const linesOf = ({ frame }: LabelledBar): number => Math.round((frame.width * 9) / 16);

/** The pictures of at least this many lines, brought down to it. */
export function barsAt(bars: LabelledBar[], lines: number): LabelledBar[] {
  return bars
    .filter((bar) => linesOf(bar) >= lines - 1)
    .map((bar) => {
      const height = Math.round((bar.frame.height * lines) / linesOf(bar));
      return height === bar.frame.height ? bar : { ...bar, frame: downscale(bar.frame, height, 'bicubic') };
    });
}

export interface Tally {
  labelled: number;
  exact: number;
  /** Labelled, and read as null. */
  unread: number;
  /** Each as `file: what was read`. */
  wrong: string[];
}

export type BarScore = Record<(typeof FIELDS)[number] | 'clock' | 'killsAndGold', Tally>;

/** Any value in a frame with no bar is wrong, and so is a tag in the game's own bar, which has none. */
export function scoreBars(bars: LabelledBar[], readings: StillReading[]): BarScore {
  const names = [...FIELDS, 'clock', 'killsAndGold'];
  const score = Object.fromEntries(
    names.map((name): [string, Tally] => [name, { labelled: 0, exact: 0, unread: 0, wrong: [] }]),
  ) as BarScore;
  bars.forEach((bar, index) => {
    const reading = readings[index]!;
    function count(tally: Tally, got: unknown, label: unknown, isAbsent: boolean): void {
      if (label === null && !isAbsent) return;
      if (label !== null) tally.labelled++;
      if (label !== null && got === null) tally.unread++;
      if (got === null) return;
      if (got === label) tally.exact++;
      else tally.wrong.push(`${bar.file}: ${got} for ${label}`);
    }
    count(score.clock, reading.seconds, bar.clock === null ? null : secondsOf(bar.clock), true);
    for (const side of SIDES)
      for (const field of FIELDS) {
        const isAbsent = !bar[side] || (field === 'tag' && bar.layout.startsWith('spectator-client'));
        count(score[field], reading[side][field], bar[side]?.[field] ?? null, isAbsent);
      }
    if (!hasKillsAndGold(bar)) return;
    score.killsAndGold.labelled++;
    if (
      SIDES.every(
        (side) => reading[side].kills === bar[side]!.kills && reading[side].gold === bar[side]!.gold,
      )
    )
      score.killsAndGold.exact++;
  });
  return score;
}

export const hasKillsAndGold = (bar: LabelledBar): boolean =>
  SIDES.every((side) => typeof bar[side]?.kills === 'number' && typeof bar[side].gold === 'number');
