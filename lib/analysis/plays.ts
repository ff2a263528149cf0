import type { GameSoFar } from '../match/cut';
import { bySide, gainerOf, isKill, isMajor, isMonster, sideOf } from '../match/events';
import type { Kill, MajorEvent, Monster, Side, Structure } from '../match/events';
import { playerOf, type Lineup } from '../match/game';
import { distance, type Point } from '../match/map';
import { groupClashes, involvedIn } from './clashes';
import { centreOf, placeOf, type Place } from './places';
import { soulDragonOf } from './soul';

export type PlayKind = 'pick' | 'gank' | 'skirmish' | 'teamfight' | 'ace' | 'objective' | 'siege' | 'trade';

export interface Play {
  kind: PlayKind;
  events: MajorEvent[];
  start: number;
  end: number;
  centre: Point;
  place: Place;
  /** Enemies that fell to each side. */
  kills: Record<Side, number>;
  /** Who came out ahead, counting objectives too. */
  winner: Side | null;
  importance: number;
  /** A trade's two halves, the larger first. Empty otherwise. */
  parts: Play[];
}

const LANING_ENDS = 840_000;
const TRADE_GAP = 20_000;
const ACROSS_THE_MAP = 5500;
/** A much smaller gain elsewhere is a footnote, not a trade. */
const LOPSIDED = 3.5;

/** Rough worth, in kills. */
// prettier-ignore
const WORTH: Record<Monster | Structure | 'soul', number> = {
  outer: 1.5, inner: 1.5, base: 2, nexus: 2, inhibitor: 2,
  dragon: 1.5, soul: 4, elder: 4, herald: 1.3, baron: 4, grub: 0.4, atakhan: 2.5,
};

export function worthOf(event: MajorEvent, soulDragon: MajorEvent | null): number {
  if (event === soulDragon) return WORTH.soul;
  if (isKill(event)) return event.player ? 1 : 0.2;
  return WORTH[event.type === 'BUILDING_KILL' ? event.structure : event.monster];
}

/** The jungler who came to a lane for this kill, if one did. */
export function gankerIn(kill: Kill, lineup: Lineup): number | undefined {
  const roleOf = (id: number): string | null => playerOf(lineup, id).role;
  const attackers = involvedIn(kill).filter((id) => sideOf(id) !== sideOf(kill.victim));
  const onLaner = roleOf(kill.victim) !== 'jungle' && placeOf(kill).area === 'lane';
  if (!onLaner || kill.timestamp > LANING_ENDS || attackers.length < 2) return undefined;
  return attackers.find((id) => roleOf(id) === 'jungle');
}

function kindOf(events: MajorEvent[], lineup: Lineup): PlayKind {
  const kills = events.filter(isKill);
  const fallen = bySide(
    (side) => new Set(kills.map((k) => k.victim).filter((id) => sideOf(id) === side)).size,
  );
  const crowd = new Set(kills.flatMap(involvedIn)).size;
  if (Math.max(fallen.blue, fallen.red) === 5) return 'ace';
  if (
    (kills.length >= 4 && crowd >= 7) ||
    (kills.length >= 3 && crowd >= 8) ||
    (kills.length === 2 && crowd >= 9)
  )
    return 'teamfight';
  const oneSided = Math.min(fallen.blue, fallen.red) === 0;
  if (kills[0] && kills.length <= 2 && oneSided && gankerIn(kills[0], lineup)) return 'gank';
  if (kills.length >= 2) return 'skirmish';
  if (events.some(isMonster)) return 'objective';
  return isKill(events[0]!) && events.length <= 2 ? 'pick' : 'siege';
}

function describe(events: MajorEvent[], kind: PlayKind, soul: MajorEvent | null, parts: Play[] = []): Play {
  const kills = events.filter(isKill).filter(({ player }) => player);
  const worth = bySide((side) =>
    events.reduce((sum, e) => sum + (gainerOf(e) === side ? worthOf(e, soul) : 0), 0),
  );
  const { x, y } = parts[0]?.centre ?? centreOf(kills.length > 0 ? kills : events);
  return {
    kind,
    events,
    parts,
    start: events[0]!.timestamp,
    end: events.at(-1)!.timestamp,
    centre: { x, y },
    place: placeOf({ x, y }),
    kills: bySide((side) => kills.filter((kill) => gainerOf(kill) === side).length),
    winner: Math.abs(worth.blue - worth.red) < 0.3 ? null : worth.blue > worth.red ? 'blue' : 'red',
    importance: worth.blue + worth.red,
  };
}

function isTrade(first: Play, second: Play): boolean {
  const [smaller, larger] = [first.importance, second.importance].sort((a, b) => a - b);
  return (
    first.kind !== 'trade' &&
    first.winner !== null &&
    second.winner !== null &&
    first.winner !== second.winner &&
    second.start - first.end <= TRADE_GAP &&
    distance(first.centre, second.centre) > ACROSS_THE_MAP &&
    larger! <= smaller! * LOPSIDED &&
    ![first.kind, second.kind].includes('ace')
  );
}

/** Parts what has been told from what has not. A fight that was still going on stays whole, since its score is one. */
function splitAt(events: MajorEvent[], since: number): MajorEvent[][] {
  const kills = events.filter(isKill);
  const isMidFight = kills.length > 0 && kills[0]!.timestamp <= since && kills.at(-1)!.timestamp > since;
  const from = isMidFight
    ? events.indexOf(kills[0]!)
    : events.findIndex(({ timestamp }) => timestamp > since);
  return from > 0 ? [events.slice(0, from), events.slice(from)] : [events];
}

/** Every play so far, in the order they began. None that has been told by `since` runs on into a later one. */
export function playsOf(game: GameSoFar, since = -1): Play[] {
  const plays: Play[] = [];
  const soul = soulDragonOf(game);
  for (const events of groupClashes(game.events.filter(isMajor)).flatMap((clash) => splitAt(clash, since))) {
    const play = describe(events, kindOf(events, game), soul);
    const partner = plays
      .slice(-3)
      .findLast((earlier) => isTrade(earlier, play) && earlier.end > since === play.end > since);
    if (partner) {
      const together = [...partner.events, ...events].sort((a, b) => a.timestamp - b.timestamp);
      const parts = [partner, play].sort((a, b) => b.importance - a.importance);
      plays[plays.lastIndexOf(partner)] = describe(together, 'trade', soul, parts);
    } else plays.push(play);
  }
  return plays;
}
