import * as z from 'zod/mini';
import { InputError, POSITION_STEP, type Frame } from './game';

const numbers = z.array(z.int());
const perPlayer = z.array(numbers).check(z.length(10));

export const framesSchema = z.object({
  times: numbers,
  gold: perPlayer,
  levels: perPlayer,
  /** Positions are in steps of `POSITION_STEP`, and -1 where there is none. */
  detail: z.optional(
    z.object({ farm: perPlayer, experience: perPlayer, unspent: perPlayer, x: perPlayer, y: perPlayer }),
  ),
});

type PackedFrames = z.infer<typeof framesSchema>;

export const differences = (values: number[]): number[] =>
  values.map((value, i) => value - (values[i - 1] ?? 0));

export function runningTotals(steps: number[]): number[] {
  let total = 0;
  return steps.map((step) => (total += step));
}

const SEATS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

export function packFrames(frames: Frame[]): PackedFrames {
  const series = (valueOf: (frame: Frame, seat: number) => number): number[][] =>
    SEATS.map((seat) => frames.map((frame) => valueOf(frame, seat)));
  const rising = (valueOf: (frame: Frame, seat: number) => number): number[][] =>
    series(valueOf).map(differences);
  const along = (axis: 'x' | 'y'): number[][] =>
    series(({ detail }, seat) => (detail![seat]!.position?.[axis] ?? -POSITION_STEP) / POSITION_STEP);
  return {
    times: differences(frames.map((frame) => frame.timestamp)),
    gold: rising(({ gold }, seat) => gold[seat]!),
    levels: rising(({ levels }, seat) => levels[seat]!),
    ...(frames.every(({ detail }) => detail) && {
      detail: {
        farm: rising(({ detail }, seat) => detail![seat]!.farm),
        experience: rising(({ detail }, seat) => detail![seat]!.experience),
        unspent: series(({ detail }, seat) => detail![seat]!.unspent),
        x: along('x'),
        y: along('y'),
      },
    }),
  };
}

export function unpackFrames({ times, detail, ...packed }: PackedFrames): Frame[] {
  if (
    [packed.gold, packed.levels, ...Object.values(detail ?? {})]
      .flat()
      .some(({ length }) => length !== times.length)
  )
    throw new InputError('The game file is malformed: its frames differ in length.');
  const [gold, levels, farm, experience] = [packed.gold, packed.levels, detail?.farm, detail?.experience].map(
    (series) => series?.map(runningTotals) ?? [],
  );
  return runningTotals(times).map((timestamp, minute) => {
    const at = (series: number[][] | undefined, seat: number): number => series![seat]![minute]!;
    const frame = {
      timestamp,
      gold: SEATS.map((seat) => at(gold, seat)),
      levels: SEATS.map((seat) => at(levels, seat)),
    };
    if (!detail) return frame;
    const players = SEATS.map((seat) => {
      const [x, y] = [at(detail.x, seat) * POSITION_STEP, at(detail.y, seat) * POSITION_STEP];
      const position = x < 0 ? null : { x, y };
      return {
        farm: at(farm, seat),
        experience: at(experience, seat),
        unspent: at(detail.unspent, seat),
        position,
      };
    });
    return { ...frame, detail: players };
  });
}
