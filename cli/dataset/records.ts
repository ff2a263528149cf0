import * as z from 'zod/mini';
import type { RiotDocuments } from '../../lib/match/riot/documents';
import { validate } from '../../lib/match/validate';

export const riotEventSchema = z.looseObject({ type: z.string(), timestamp: z.number().check(z.gte(0)) });

/** An event as Riot's timeline writes it: what the paper calls a data record. */
export type RiotRecord = z.infer<typeof riotEventSchema>;

/** In the order of the paper's Table 1. */
export const PAPER_TYPES = [
  'ITEM_PURCHASED',
  'ITEM_SOLD',
  'ITEM_UNDO',
  'ITEM_DESTROYED',
  'BUILDING_KILL',
  'CHAMPION_KILL',
  'SKILL_LEVEL_UP',
  'WARD_PLACED',
  'WARD_KILL',
  'ELITE_MONSTER_KILL',
];

export const KEY_TYPES = ['CHAMPION_KILL', 'BUILDING_KILL', 'ELITE_MONSTER_KILL'];

const timelineSchema = z.object({
  frames: z.array(z.object({ events: z.nullish(z.array(z.unknown())) })),
});

/** The events of the paper's ten types, in time order. */
export function recordsOf({ timeline }: RiotDocuments): RiotRecord[] {
  return validate(timelineSchema, timeline, 'The timeline')
    .frames.flatMap((frame) => frame.events ?? [])
    .flatMap((event) => z.safeParse(riotEventSchema, event).data ?? [])
    .filter(({ type }) => PAPER_TYPES.includes(type))
    .sort((a, b) => a.timestamp - b.timestamp);
}
