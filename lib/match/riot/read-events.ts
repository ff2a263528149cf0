import * as z from 'zod/mini';
import { isMajor, type GameEvent } from '../events';
import type { Gap } from '../gaps';
import { checkLimit } from '../limits';
import { tidyName } from '../names/tidy';
import type { Rules } from '../rules';
import { withoutDuplicates } from './duplicates';
import { BadField, field, isCode, table, type RiotEvent } from './fields';
import { readEvent } from './read-event';
import { gameTime, type RiotFrame } from './read-frames';
import { withElders } from './read-monsters';

export interface EventsRead {
  events: GameEvent[];
  /** One for each kill, structure or monster that could not be read. */
  gaps: Gap[];
  warnings: string[];
}

const lossOf = table<Gap['missing']>({
  CHAMPION_KILL: 'kill',
  BUILDING_KILL: 'structure',
  ELITE_MONSTER_KILL: 'monster',
});

/** Fields that only one type of event has, for an event that has lost its type. */
const TELLTALES = {
  victimId: 'CHAMPION_KILL',
  buildingType: 'BUILDING_KILL',
  monsterType: 'ELITE_MONSTER_KILL',
};

function withType(entry: unknown): RiotEvent {
  const event = (typeof entry === 'object' ? (entry ?? {}) : {}) as RiotEvent;
  if (isCode(event.type)) return event;
  return { ...event, type: Object.entries(TELLTALES).find(([name]) => name in event)?.[1] };
}

const timeOf = (event: unknown): number | undefined => z.safeParse(gameTime, withType(event).timestamp).data;

/** Riot's events in time order. The two versions file them under different frames, so only their own time counts. */
export function readEvents(frames: RiotFrame[], rules: Rules): EventsRead {
  const gaps = new Map<string, Gap>();
  const warnings = new Set<string>();

  function read(entry: unknown, index: number, frame: RiotFrame): GameEvent[] {
    const event = withType(entry);
    try {
      if (!event.type) throw new BadField('type');
      const known = readEvent(event, field(event, 'timestamp', gameTime), rules);
      return known ? [known] : [];
    } catch (error) {
      if (!(error instanceof BadField)) throw error;
      const missing = lossOf(event.type);
      if (missing) {
        // An event with no time of its own came after the one before it.
        const from = timeOf(event) ?? timeOf(frame.events[index - 1]) ?? frame.timestamp;
        gaps.set(`${missing} ${from}`, { from, until: from, missing });
      }
      // No time is given, since it would say how long the game lasts.
      const kind = event.type ? `${tidyName(String(event.type))} event` : 'event';
      warnings.add(`Skipped each ${kind} whose "${error.message}" is missing or invalid.`);
      return [];
    }
  }

  const events = withoutDuplicates(
    frames.map((frame) => frame.events.flatMap((entry, index) => read(entry, index, frame))),
  );
  checkLimit('kills, structures and monsters', events.filter(isMajor).length + gaps.size);
  return { events: withElders(events, rules), gaps: [...gaps.values()], warnings: [...warnings] };
}
