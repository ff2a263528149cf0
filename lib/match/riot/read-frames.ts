import * as z from 'zod/mini';
import { InputError, POSITION_STEP, type Frame, type PlayerSnapshot } from '../game';
import { checkLimit } from '../limits';
import { shortList, validate } from '../validate';

/** No game lasts ten hours. */
export const LONGEST_GAME = 36_000_000;

export const gameTime = z.int().check(z.gte(0), z.lte(LONGEST_GAME));

const frameSchema = z.object({
  timestamp: gameTime,
  participantFrames: z.optional(z.unknown()),
  events: z.pipe(
    z.nullish(z.array(z.unknown())),
    z.transform((events) => events ?? []),
  ),
});

const playersSchema = shortList(
  z.tuple([
    z.string(),
    z.looseObject({ participantId: z.optional(z.number()), totalGold: z.int(), level: z.int() }),
  ]),
);

const detailSchema = z.object({
  minionsKilled: z.int(),
  jungleMinionsKilled: z.int(),
  xp: z.int(),
  currentGold: z.int(),
  position: z.catch(z.nullable(z.object({ x: z.number(), y: z.number() })), null),
});

const stepped = (coordinate: number): number =>
  Math.max(0, Math.round(coordinate / POSITION_STEP)) * POSITION_STEP;

function detailOf(player: unknown): PlayerSnapshot[] {
  const found = z.safeParse(detailSchema, player).data;
  if (!found) return [];
  const { minionsKilled, jungleMinionsKilled, xp, currentGold, position } = found;
  return [
    {
      farm: minionsKilled + jungleMinionsKilled,
      experience: xp,
      unspent: currentGold,
      position: position && { x: stepped(position.x), y: stepped(position.y) },
    },
  ];
}

export type RiotFrame = z.infer<typeof frameSchema>;

/** The timeline's frames, counted before any is looked into. */
export function riotFramesOf(timeline: Record<string, unknown>): RiotFrame[] {
  checkLimit('frames', Array.isArray(timeline.frames) ? timeline.frames.length : 0);
  const { frames } = validate(z.object({ frames: z.array(frameSchema) }), timeline, 'The timeline');
  checkLimit(
    'events',
    frames.reduce((sum, frame) => sum + frame.events.length, 0),
  );
  return frames;
}

function snapshotOf({ timestamp, participantFrames }: RiotFrame): Frame[] {
  const entries = typeof participantFrames === 'object' ? Object.entries(participantFrames ?? {}) : [];
  const players = (z.safeParse(playersSchema, entries).data ?? [])
    .map(([key, player]) => ({ ...player, id: player.participantId ?? Number(key) }))
    .sort((a, b) => a.id - b.id);
  if (players.length !== 10) return [];
  const frame = { timestamp, gold: players.map((p) => p.totalGold), levels: players.map((p) => p.level) };
  const detail = players.flatMap(detailOf);
  return [detail.length === 10 ? { ...frame, detail } : frame];
}

const WHOLE_FRAME = '"participantFrames" with "totalGold" and "level" for all ten players';

/** Each minute's snapshot, once and in time order. */
export function readFrames(riotFrames: RiotFrame[]): { frames: Frame[]; warnings: string[] } {
  const whole = riotFrames.flatMap(snapshotOf);
  if (whole.length === 0) throw new InputError(`The timeline has no frame that has ${WHOLE_FRAME}.`);
  const byTime = new Map(whole.map((frame) => [frame.timestamp, frame]));
  return {
    frames: [...byTime.values()].sort((a, b) => a.timestamp - b.timestamp),
    warnings:
      whole.length < riotFrames.length ? [`Skipped the gold of each frame that lacks ${WHOLE_FRAME}.`] : [],
  };
}
