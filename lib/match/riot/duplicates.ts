import type { GameEvent } from '../events';

type Tally = Map<string, { event: GameEvent; copies: number }>;

/** Potions and components. Anything dearer is never bought twice at once. */
const CHEAP_ITEMS_BELOW = 2500;
/** Fewer events than this can all come in pairs by chance. */
const NO_COINCIDENCE = 3;
/** Nothing dies or falls twice within this long. */
const SAME_DEATH = 2000;

/** Two potions, two components or two plates can truly share a millisecond. */
function canRepeat(event: GameEvent): boolean {
  if (event.type === 'ITEM_PURCHASED') return event.player === null || event.item < CHEAP_ITEMS_BELOW;
  return 'item' in event || event.type === 'WARD_PLACED' || event.type === 'TURRET_PLATE_DESTROYED';
}

const commonFactor = (a: number, b: number): number => (b === 0 ? a : commonFactor(b, a % b));

/** How many times over these events were sent. */
function timesSent(entries: { event: GameEvent; copies: number }[]): number {
  const isTelling = entries.length >= NO_COINCIDENCE || entries.some(({ event }) => !canRepeat(event));
  return isTelling ? entries.map(({ copies }) => copies).reduce(commonFactor) : 1;
}

/** How often each event of one frame truly happened. */
function tallyOf(frame: GameEvent[]): Tally {
  const sent: Tally = new Map();
  for (const event of frame) {
    const key = JSON.stringify(event);
    sent.set(key, { event, copies: (sent.get(key)?.copies ?? 0) + 1 });
  }
  const entries = [...sent.values()];
  const wholeFrame = timesSent(entries);
  for (const type of new Set(frame.map((event) => event.type))) {
    const alike = entries.filter(({ event }) => event.type === type);
    const times = Math.max(wholeFrame, timesSent(alike));
    for (const entry of alike) entry.copies = canRepeat(entry.event) ? entry.copies / times : 1;
  }
  return sent;
}

/** Drops a kill, structure or monster that was sent again a moment later, and the soul, which 2021 repeats. */
function withoutEchoes(events: GameEvent[]): GameEvent[] {
  const lastSeen = new Map<string, number>();
  return events.filter((event) => {
    const isSoul = event.type === 'DRAGON_SOUL_GIVEN' && event.side !== null;
    if (!isSoul && !('x' in event)) return true;
    const key = isSoul ? 'soul' : JSON.stringify({ ...event, timestamp: 0 });
    const before = lastSeen.get(key);
    lastSeen.set(key, event.timestamp);
    return before === undefined || (!isSoul && event.timestamp - before > SAME_DEATH);
  });
}

/** Each event once and in time order, whether it came twice in its frame, in two frames, or its frame came twice. */
export function withoutDuplicates(frames: GameEvent[][]): GameEvent[] {
  const kept = new Map<string, number>();
  const events = frames.flatMap((frame) => {
    const tally = tallyOf(frame);
    return frame.filter((event) => {
      const key = JSON.stringify(event);
      const copies = kept.get(key) ?? 0;
      return copies < tally.get(key)!.copies && kept.set(key, copies + 1);
    });
  });
  return withoutEchoes(events.sort((a, b) => a.timestamp - b.timestamp));
}
