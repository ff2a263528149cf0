import * as z from 'zod/mini';
import { openPace, type Lane, type Pace } from '../sources/wiki/pace';
import { videoRecords } from './video-records';

/** The wiki's editors add a game's links and data within hours of its end. */
const KEPT_FOR = 3_600_000;

const answers = videoRecords('look-ups', 300);
const paces = videoRecords('pace', 2);
const storedAnswer = z.object({ version: z.literal(1), at: z.number(), value: z.unknown() });
const underWay = new Map<string, Promise<unknown>>();

async function recallOrAsk<Value>(
  key: string,
  schema: z.ZodMiniType<Value>,
  ask: () => Promise<Value>,
): Promise<Value> {
  const { data } = z.safeParse(storedAnswer, await answers.read(key).catch(() => null));
  const known = data && Math.abs(Date.now() - data.at) < KEPT_FOR ? z.safeParse(schema, data.value) : null;
  if (known?.success) return known.data;
  const value = await ask();
  await answers.change(key, () => ({ version: 1, at: Date.now(), value })).catch(() => {});
  return value;
}

/** Asks the wiki a question at most once an hour, whether the answer was a hit or a miss. */
export function remembered<Value>(
  key: string,
  schema: z.ZodMiniType<Value>,
  ask: () => Promise<Value>,
): Promise<Value> {
  if (!underWay.has(key))
    underWay.set(
      key,
      recallOrAsk(key, schema, ask).finally(() => underWay.delete(key)),
    );
  return underWay.get(key) as Promise<Value>;
}

export const forgetLookUps = answers.clear;

const unsaved = new Map<Lane, Pace>();

/** Every window shares one pace. On a full disk, each panel keeps its own. */
export async function changePace(lane: Lane, change: (pace: Pace) => Pace): Promise<Pace> {
  let changed: Pace | undefined;
  const next = (stored: unknown): Pace => (changed = change(unsaved.get(lane) ?? openPace(stored)));
  await paces.change(lane, next).then(
    () => unsaved.delete(lane),
    () => unsaved.set(lane, changed ?? next(null)),
  );
  return changed!;
}
