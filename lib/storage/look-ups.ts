import * as z from 'zod/mini';
import type { Remember } from '../sources/wiki/leaguepedia';
import { openPace, type Lane, type Pace } from '../sources/wiki/pace';
import { videoRecords } from './video-records';

/** The wiki's editors add a game's links and data within hours of its end. */
const KEPT_FOR = 3_600_000;

const answers = videoRecords('look-ups', 300);
const paces = videoRecords('pace', 2);
const storedAnswer = z.object({ version: z.literal(1), at: z.number(), value: z.unknown() });
const underWay = new Map<string, Promise<unknown>>();

const recallOrAsk: Remember = async (key, schema, ask, afresh) => {
  const { data } = z.safeParse(storedAnswer, afresh ? null : await answers.read(key).catch(() => null));
  const known = data && Math.abs(Date.now() - data.at) < KEPT_FOR ? z.safeParse(schema, data.value) : null;
  if (known?.success) return known.data;
  const value = await ask();
  await answers.change(key, () => ({ version: 1, at: Date.now(), value })).catch(() => {});
  return value;
};

/** Asks the wiki a question once an hour, unless told to ask afresh. */
export const remembered: Remember = (key, schema, ask, afresh) => {
  // A second asker waits for the first's answer. It does not share the request, which the first may cancel.
  const next = (): ReturnType<typeof ask> => recallOrAsk(key, schema, ask, afresh);
  const answer = (underWay.get(key) ?? Promise.resolve()).then(next, next);
  underWay.set(key, answer);
  return answer.finally(() => underWay.get(key) === answer && underWay.delete(key));
};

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
