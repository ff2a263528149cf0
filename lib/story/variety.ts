import type { Headline } from './kinds/headlines';
import type { Sentence } from './kinds/sentences';
import type { Claim, Statement } from './statement';

interface Moment {
  now: number;
  tags: { blue: string };
}

/** Divides evenly among two, three or four phrasings. */
const VARIANTS = 12;

/** FNV-1a, with a final mix so that neighbouring seconds differ in their low bits. */
function hash(topic: string, { now, tags }: Moment): number {
  let value = 0x811c9dc5;
  for (const character of `${topic}${now}${tags.blue}`)
    value = Math.imul(value ^ character.charCodeAt(0), 0x01000193);
  return Math.imul(value ^ (value >>> 15), 0x2c1b3c6d) >>> 8;
}

/** One of several facts: varied from moment to moment, and the same for the same moment. */
export const oneOf = <Fact extends { kind: string }>(moment: Moment, ...facts: [Fact, ...Fact[]]): Fact =>
  facts[hash(`which ${facts[0].kind}`, moment) % facts.length]!;

export const stated = ({ fact, events }: Claim<Headline | Sentence>, moment: Moment): Statement => ({
  ...fact,
  events: events.map(({ type, timestamp }) => ({ type, timestamp })),
  variant: hash(fact.kind, moment) % VARIANTS,
});
