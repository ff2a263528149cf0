import type { Brief } from '../../../lib/analysis/brief';
import type { MajorEvent } from '../../../lib/match/events';
import type { Clause } from './clauses';

const RECENT = 75_000;
const LOOKS_BACK =
  /\b(?:earlier|early|already|1th|last(?! kill| hit)|ago|twice|again|so far|all game|remember|previous\w*|started|opening|since|both|all|each|every|has|have|had|at \d|\d+th|times|having)\b|'ve\b/;

export const isRecent = (event: MajorEvent, brief: Brief): boolean =>
  brief.now - event.timestamp <= RECENT ||
  event.timestamp >= (brief.play?.start ?? Infinity) ||
  (brief.otherPlay?.events.includes(event) ?? false);

/**
 * Of some like events, those that a clause can mean. Unless it looks back, it means the recent ones when there
 * are any: "Rookie kills Caps" is false if Ning just did, whatever happened ten minutes ago.
 */
export function meant<Event extends MajorEvent>(events: Event[], clause: Clause, brief: Brief): Event[] {
  if (/\b(?:most recent|latest|a moment ago|moments ago)\b/.test(clause.text)) return events.slice(-1);
  if (
    LOOKS_BACK.test(clause.text) ||
    /\b(?:earlier|early|ago|remember|last time|back at)\b/.test(clause.sentence)
  )
    return events;
  const recent = events.filter((event) => isRecent(event, brief));
  const isPast =
    /\b(?:\w+ed|was|were|took|got|ran|fell|went|drew|slew|cut|shut|brought|caught|blew|won|lost|did|taken|slain|gone|own|on)\b/.test(
      clause.text,
    );
  return recent.length > 0 || !isPast ? recent : events;
}
