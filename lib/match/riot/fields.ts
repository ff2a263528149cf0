import * as z from 'zod/mini';
import type { Lane, Side } from '../events';
import type { Point } from '../map';
import { shortList } from '../validate';

export type RiotEvent = Record<string, unknown>;

/** An event cannot be read for want of this field, by Riot's name for it. */
export class BadField extends Error {}

export const count = z.int().check(z.gte(0));
export const playerId = z.int().check(z.gte(1), z.lte(10));
const playerIdOrZero = z.int().check(z.gte(0), z.lte(10));
const helperIds = z.nullish(shortList(playerIdOrZero));
const point = z.object({ x: z.number(), y: z.number() });

export function needed<Value>(value: Value | undefined, name: string): Value {
  if (value === undefined) throw new BadField(name);
  return value;
}

export function field<Value>(event: RiotEvent, name: string, schema: z.ZodMiniType<Value>): Value {
  const result = z.safeParse(schema, event[name]);
  if (!result.success) throw new BadField(name);
  return result.data;
}

/** Id 0 is nobody. */
export const actor = (event: RiotEvent, name: string): number | null =>
  field(event, name, playerIdOrZero) || null;

/** For an event that is still worth having when it credits nobody. */
export const killerIfAny = (event: RiotEvent): number | null =>
  z.safeParse(playerId, event.killerId).data ?? null;

export const helpers = (event: RiotEvent): number[] =>
  (field(event, 'assistingParticipantIds', helperIds) ?? []).filter((id) => id !== 0);

export const positionOf = (event: RiotEvent): Point | undefined => z.safeParse(point, event.position).data;

/** Looks Riot's codes up. */
export function table<Value>(entries: Record<string, Value>): (key: unknown) => Value | undefined {
  const map = new Map(Object.entries(entries));
  return (key) => (typeof key === 'object' ? undefined : map.get(String(key)));
}

export const team = table<Side>({ 100: 'blue', 200: 'red' });
export const lane = table<Lane>({ TOP_LANE: 'top', MID_LANE: 'mid', BOT_LANE: 'bottom' });

/** Whether a field holds a code at all. One that we do not know is something new, and no damage. */
export const isCode = (value: unknown): boolean => typeof value === 'string' && value !== '';
