import * as z from 'zod/mini';
import type { Hit } from '../events';
import type { RiotEvent } from './fields';

const amount = z.catch(z.number().check(z.gte(0)), 0);
const MOST_ENTRIES = 200;

const entriesSchema = z
  .array(
    z.object({
      participantId: z.int().check(z.gte(0), z.lte(10)),
      type: z.catch(z.string(), ''),
      name: z.catch(z.string(), ''),
      spellName: z.catch(z.string(), ''),
      spellSlot: z.catch(z.number(), -1),
      basic: z.catch(z.boolean(), false),
      physicalDamage: amount,
      magicDamage: amount,
      trueDamage: amount,
    }),
  )
  .check(z.minLength(1), z.maxLength(MOST_ENTRIES));

type Entry = z.infer<typeof entriesSchema>[number];

const ULTIMATE_SLOT = 3;
const IGNITE = 'summonerdot';

function sourceOf({ participantId, type, name }: Entry): Hit['by'] {
  if (participantId > 0) return participantId;
  return type === 'TOWER' ? 'turret' : /^sru_baron/i.test(name) ? 'baron' : 'other';
}

/** What hurt a kill's victim in their last seconds, most first. Undefined before match-v5, or if it cannot be read. */
export function readDamage(event: RiotEvent): Hit[] | undefined {
  const hits = new Map<Hit['by'], Hit>();
  for (const entry of z.safeParse(entriesSchema, event.victimDamageReceived).data ?? []) {
    const by = sourceOf(entry);
    const hit = hits.get(by) ?? { by, total: 0, ultimate: 0, ignite: 0 };
    const damage = Math.round(entry.physicalDamage + entry.magicDamage + entry.trueDamage);
    hit.total += damage;
    if (entry.spellName.toLowerCase() === IGNITE) hit.ignite += damage;
    else if (entry.participantId > 0 && entry.spellSlot === ULTIMATE_SLOT && !entry.basic)
      hit.ultimate += damage;
    if (hit.total > 0) hits.set(by, hit);
  }
  return hits.size > 0 ? [...hits.values()].sort((a, b) => b.total - a.total) : undefined;
}
