import { MAX_STRETCHES, type Stretch } from './sync-map';

/** Frames this close in video time are taken to show the same scene. */
export const NEARBY = 3;
/** Two like stretches are joined across an unseen gap of up to this many seconds. */
const JOIN_GAP = 10;
const JOIN_TOLERANCE = 0.6;
/** A clock seen for this long has ticked, so it is neither a misread frame nor a countdown. */
const CONFIRMING_SPAN = 1.25;

export const lengthOf = (stretch: Stretch): number => stretch.end - stretch.start;
export const isConfirmed = (stretch: Stretch): boolean => lengthOf(stretch) >= CONFIRMING_SPAN;
export const hasClock = (stretch: Stretch): boolean =>
  stretch.kind === 'running' || stretch.kind === 'frozen';
export const distanceTo = (stretch: Stretch, time: number): number =>
  Math.max(0, stretch.start - time, time - stretch.end);

/** Game seconds with their fraction, carried on beyond the stretch's ends. */
export function clockAt(stretch: Stretch, time: number): number {
  return stretch.offset + (stretch.kind === 'frozen' ? stretch.start : time);
}

export function nearestTo<T extends Stretch>(stretches: T[], time: number): T | undefined {
  return stretches.reduce<T | undefined>(
    (best, stretch) => (best && distanceTo(best, time) <= distanceTo(stretch, time) ? best : stretch),
    undefined,
  );
}

/** Writes a stretch over whatever the list says about its span. */
export function withStretch(stretches: Stretch[], added: Stretch): Stretch[] {
  const before = stretches.filter((old) => old.start < added.start - 0.01);
  const after = stretches.filter((old) => old.end > added.end + 0.01);
  const [left, right] = [before.pop(), after.shift()];
  const middle = [
    ...(left ? [part(left, left.start, Math.min(left.end, added.start - 0.01))] : []),
    added,
    ...(right ? [part(right, Math.max(right.start, added.end + 0.01), right.end)] : []),
  ];
  const joined = middle.reduce<Stretch[]>((list, next) => {
    const last = list.at(-1);
    return last && continues(last, next) ? [...list.slice(0, -1), join(last, next)] : [...list, next];
  }, []);
  return withinLimit([...before, ...joined, ...after], added.end);
}

function part(stretch: Stretch, start: number, end: number): Stretch {
  const offset = stretch.kind === 'frozen' ? clockAt(stretch, start) - start : stretch.offset;
  return { kind: stretch.kind, start, end, offset };
}

function continues(first: Stretch, second: Stretch): boolean {
  if (first.kind !== second.kind || second.start - first.end > JOIN_GAP) return false;
  const step = clockAt(second, second.start) - clockAt(first, second.start);
  return !hasClock(first) || Math.abs(step) <= JOIN_TOLERANCE;
}

/** A confirmed offset is never nudged: in a video that runs fast, nudges would add up to seconds. */
function join(first: Stretch, second: Stretch): Stretch {
  const keepsOffset = first.kind !== 'running' || isConfirmed(first) || lengthOf(first) >= lengthOf(second);
  return { ...first, end: second.end, offset: keepsOffset ? first.offset : second.offset };
}

/** Forgets the shortest stretch away from the playhead. */
function withinLimit(stretches: Stretch[], playhead: number): Stretch[] {
  if (stretches.length <= MAX_STRETCHES) return stretches;
  const worth = (stretch: Stretch) => lengthOf(stretch) + 600 / (1 + distanceTo(stretch, playhead));
  const least = stretches.reduce((a, b) => (worth(b) < worth(a) ? b : a));
  return withinLimit(
    stretches.filter((stretch) => stretch !== least),
    playhead,
  );
}
