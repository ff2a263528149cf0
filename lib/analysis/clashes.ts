import { gainerOf, isKill, type MajorEvent } from '../match/events';
import { distance } from '../match/map';

const FIGHT_GAP_SECONDS = 20;
/** Walking to a turret or monster and killing it takes longer than a chase does. */
const FOLLOW_UP_SECONDS = 35;
const LONGEST_CLASH_SECONDS = 90;
/** Two events this close are at one place, in map units. A champion covers about 400 a second. */
const SAME_PLACE = 3300;

const SAME_FIGHT = 4000;

export function involvedIn(event: MajorEvent): number[] {
  const others = event.type === 'ELITE_MONSTER_KILL' ? [] : event.assists;
  return [...(event.player ? [event.player] : []), ...others, ...(isKill(event) ? [event.victim] : [])];
}

/** How plausibly `later` follows from `earlier`: below 1 it does, and lower is closer. */
function separation(earlier: MajorEvent, later: MajorEvent): number {
  const seconds = (later.timestamp - earlier.timestamp) / 1000;
  const sameSide = gainerOf(earlier) === gainerOf(later);
  const followsUp = !isKill(later) && sameSide;
  if (seconds > (followsUp ? FOLLOW_UP_SECONDS : FIGHT_GAP_SECONDS)) return Infinity;
  const present = involvedIn(earlier);
  // Match-v4 names only a monster's killer, so the team is taken to have been with them.
  const withMonster = sameSide && [earlier, later].some((event) => event.type === 'ELITE_MONSTER_KILL');
  const samePeople = withMonster || involvedIn(later).some((id) => present.includes(id));
  // The same people can be far apart in one fight, as a chase or a long-range kill shows.
  const reach = samePeople ? SAME_FIGHT + seconds * 250 : SAME_PLACE + seconds * 40;
  return distance(earlier, later) / Math.min(7000, reach);
}

/** Splits kills, structures and monsters into runs that belong together in time and place. */
export function groupClashes(events: MajorEvent[]): MajorEvent[][] {
  const clashes: MajorEvent[][] = [];
  let open: MajorEvent[][] = [];
  for (const event of events) {
    // Nobody is credited with an execution, so it is part of no side's play.
    if (isKill(event) && !event.player) {
      clashes.push([event]);
      continue;
    }
    const secondsSince = (other: MajorEvent | undefined): number =>
      (event.timestamp - (other ?? event).timestamp) / 1000;
    open = open.filter((clash) => secondsSince(clash.at(-1)) <= FOLLOW_UP_SECONDS);

    const [home = [], ...bridged] = open.filter((clash) => {
      const isSecondFight = isKill(event) && secondsSince(clash.findLast(isKill)) > FIGHT_GAP_SECONDS;
      const hasRunLong = secondsSince(clash[0]) > LONGEST_CLASH_SECONDS && secondsSince(clash.at(-1)) > 8;
      return (
        !isSecondFight && !hasRunLong && clash.slice(-6).some((earlier) => separation(earlier, event) < 1)
      );
    });
    if (home.length === 0) {
      clashes.push(home);
      open.push(home);
    }
    // An event that follows from two runs shows that they were one.
    home.push(...bridged.flatMap((clash) => clash.splice(0)), event);
    if (bridged.length > 0) home.sort((a, b) => a.timestamp - b.timestamp);
    open = open.filter((clash) => clash.length > 0);
  }
  return clashes.filter((clash) => clash.length > 0);
}
