import type { Brief } from '../analysis/brief';
import { hasLostEvents } from '../analysis/doubts';
import { isBuilding, isKill, isMonster, SIDES, type MajorEvent } from '../match/events';
import type { Haul } from './kinds/phrases';
import { haulOf } from './spoils';
import type { Claim, EventStamp } from './statement';

/** With no card before it, a card answers for this long. */
const FIRST_CARD_COVERS = 61_000;

const isBig = (event: MajorEvent): boolean =>
  isMonster(event) ? event.monster !== 'grub' : isBuilding(event) && event.structure === 'inhibitor';

const isAmong = (events: EventStamp[], { type, timestamp }: EventStamp): boolean =>
  events.some((event) => event.type === type && event.timestamp === timestamp);

/** First blood, monsters and inhibitors since the last card that `told` leaves out. */
export function missedClaims(brief: Brief, told: Claim[], tellsFirstBlood: boolean): Claim[] {
  const since = brief.since ?? brief.now - FIRST_CARD_COVERS;
  const toldEvents = told.flatMap(({ events }) => events);
  const claims: Claim[] = [];
  const first = brief.history.filter(isKill).find(({ player }) => player);
  if (first?.player && first.timestamp > since && !tellsFirstBlood && !hasLostEvents(brief)) {
    const { timestamp: at, player: killer, victim } = first;
    claims.push({
      fact: { kind: 'firstBlood', at, killer, victim, isTold: isAmong(toldEvents, first) },
      events: [first],
    });
  }
  const events = brief.history.filter(
    (event) => event.timestamp > since && isBig(event) && !isAmong(toldEvents, event),
  );
  const hauls = SIDES.flatMap((side): Haul[] => {
    const taken = events.filter((event) => 'side' in event && event.side === side);
    return taken.length > 0 ? [haulOf(taken, side, brief)] : [];
  });
  const isOne = events.length === 1;
  const at = isOne ? events[0]!.timestamp : Math.max(0, since);
  return hauls.length > 0 ? [...claims, { fact: { kind: 'missed', at, isOne, hauls }, events }] : claims;
}
