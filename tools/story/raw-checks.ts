// For each kind of statement, whether Riot's raw files bear it out.
import type { Side } from '../../lib/match/events';
import type { Spoil } from '../../lib/story/kinds/phrases';
import type { Part } from '../../lib/story/statement';
import type { RawEvent, RawGame, RawHit, RawPlayer } from './raw-game';

/** The raw game up to a card, and those of its events that the statement rests on. */
export interface Evidence extends RawGame {
  cited: RawEvent[];
  now: number;
}

type Checks = { [Kind in Part['kind']]?: (part: Part & { kind: Kind }, raw: Evidence) => boolean };

const sideOf = (id: number): Side => (id <= 5 ? 'blue' : 'red');
const other = (side: Side): Side => (side === 'blue' ? 'red' : 'blue');
const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);
const killsIn = (events: RawEvent[]): RawEvent[] =>
  events.filter((e) => e.type === 'CHAMPION_KILL' && e.killerId);
const killsBy = (side: Side, events: RawEvent[]): RawEvent[] =>
  killsIn(events).filter((e) => sideOf(e.killerId!) === side);
const didKill = (killer: number, victim: number, { cited }: Evidence): RawEvent | undefined =>
  killsIn(cited).find((e) => e.killerId === killer && e.victimId === victim);
const helpersOf = (kill?: RawEvent): string => (kill?.assistingParticipantIds ?? []).toSorted().join();
const went = ({ side, won, lost }: { side: Side; won: number; lost: number }, { cited }: Evidence): boolean =>
  killsBy(side, cited).length === won && killsBy(other(side), cited).length === lost;
const killedAll = ({ side, victims }: { side: Side; victims: number[] }, { cited }: Evidence): boolean =>
  killsBy(side, cited)
    .map((e) => e.victimId)
    .sort()
    .join() === victims.toSorted().join();

const MONSTERS = {
  dragon: 'DRAGON',
  elder: 'ELDER_DRAGON',
  herald: 'RIFTHERALD',
  baron: 'BARON_NASHOR',
  grub: 'HORDE',
  atakhan: 'ATAKHAN',
};
const monstersOf = (side: Side, monster: keyof typeof MONSTERS, events: RawEvent[]): number =>
  events.filter(
    (e) =>
      e.killerId &&
      sideOf(e.killerId) === side &&
      (e.monsterSubType === 'ELDER_DRAGON' ? e.monsterSubType : e.monsterType) === MONSTERS[monster],
  ).length;
/** Blue's half of the map lies below its falling diagonal. */
const buildingsOf = (side: Side, events: RawEvent[], type = 'TOWER_BUILDING'): RawEvent[] =>
  events.filter(
    (e) => e.buildingType === type && e.position!.x + e.position!.y > 14_900 === (side === 'blue'),
  );

function isTaken(side: Side, spoil: Spoil, { cited }: Evidence): boolean {
  const [turrets, inhibitors] = [buildingsOf(side, cited), buildingsOf(side, cited, 'INHIBITOR_BUILDING')];
  const inLane = (events: RawEvent[], lane: string | null): RawEvent[] =>
    events.filter((e) => !lane || e.laneType!.startsWith(lane.slice(0, 3).toUpperCase()));
  switch (spoil.kind) {
    case 'monster':
      return monstersOf(side, spoil.monster, cited) > 0;
    case 'monsters':
    case 'grubs':
      return monstersOf(side, 'monster' in spoil ? spoil.monster : 'grub', cited) >= spoil.count;
    case 'structure':
      return spoil.structure === 'inhibitor'
        ? inLane(inhibitors, spoil.lane).length > 0
        : inLane(turrets, spoil.lane).some((e) => e.towerType === `${spoil.structure.toUpperCase()}_TURRET`);
    case 'nexusTurrets':
      return turrets.filter((e) => e.towerType === 'NEXUS_TURRET').length >= spoil.count;
    case 'inhibitorBehind':
      return inhibitors.length > 0;
    default:
      return inLane(spoil.kind === 'turrets' ? turrets : inhibitors, spoil.lane).length >= spoil.count;
  }
}
const tookAll = ({ side, spoils }: { side: Side; spoils: Spoil[] }, raw: Evidence): boolean =>
  spoils.every((spoil) => isTaken(side, spoil, raw));

const playerAt = (id: number, { frames }: Evidence): RawPlayer => frames.at(-1)!.players[id - 1]!;
const teamAt = (side: Side, { frames }: Evidence): RawPlayer[] =>
  frames.at(-1)!.players.filter(({ participantId }) => sideOf(participantId) === side);
const farmOf = (player: RawPlayer): number => player.minionsKilled + player.jungleMinionsKilled;
const goldOf = (players: RawPlayer[]): number => sum(players.map(({ totalGold }) => totalGold));
/** Amounts are rounded to the half thousand, and above 5k to the thousand. */
const isAbout = (told: number, real: number, slack = 0): boolean =>
  Math.abs(told - real) <= (told < 5000 ? 250 : 500) + slack;
/** Kills and objectives since the last frame can have moved the lead. */
const leadsBy = ({ side, gold }: { side: Side; gold: number }, raw: Evidence): boolean =>
  isAbout(gold, goldOf(teamAt(side, raw)) - goldOf(teamAt(other(side), raw)), 100);

const amountOf = (hits: RawHit[]): number =>
  sum(hits.map((hit) => hit.physicalDamage + hit.magicDamage + hit.trueDamage));
function didShare(percent: number, isMeant: (hit: RawHit) => boolean, { cited }: Evidence): boolean {
  const hits = killsIn(cited).flatMap((kill) =>
    kill.victimDamageReceived!.filter(
      (hit) => !hit.participantId || sideOf(hit.participantId) !== sideOf(kill.victimId!),
    ),
  );
  return Math.abs((100 * amountOf(hits.filter(isMeant))) / amountOf(hits) - percent) <= 0.51;
}
const blamed = ({ player, percent }: { player: number; percent: number }, raw: Evidence): boolean =>
  didShare(percent, (hit) => hit.participantId === player, raw);

const PITS = {
  baron: [5007, 10471],
  herald: [5007, 10471],
  grub: [5007, 10471],
  atakhan: [5007, 10471],
  dragon: [9866, 4414],
  elder: [9866, 4414],
} as const;
const nearPit = (side: Side, monster: keyof typeof PITS, reach: number, raw: Evidence): number =>
  teamAt(side, raw).filter(
    ({ position }) =>
      position && Math.hypot(position.x - PITS[monster][0], position.y - PITS[monster][1]) <= reach,
  ).length;
const isFresh = (at: number, raw: Evidence): boolean =>
  at === raw.frames.at(-1)!.timestamp && raw.now - at <= 20_000;

function streakOf(player: number, events: RawEvent[]): number {
  const since = events.findLastIndex((e) => e.victimId === player);
  return killsIn(events.slice(since + 1)).filter((e) => e.killerId === player).length;
}
const isTally =
  (countOf: (side: Side, events: RawEvent[]) => number) =>
  (
    { side, ours, theirs }: { side: Side | null; ours: number; theirs: number },
    { events }: Evidence,
  ): boolean =>
    countOf(side ?? 'blue', events) === ours && countOf(other(side ?? 'blue'), events) === theirs;
const killTally = isTally((side, events) => killsBy(side, events).length);
const turretTally = isTally((side, events) => buildingsOf(side, events).length);
const dragonTally = isTally(
  (side, events) => monstersOf(side, 'dragon', events) + monstersOf(side, 'elder', events),
);
const killed = ({ killer, victim }: { killer: number; victim: number }, raw: Evidence): boolean =>
  !!didKill(killer, victim, raw);
const platesOf = (side: Side, lane: string, events: RawEvent[]): number =>
  events.filter(
    (e) =>
      e.type === 'TURRET_PLATE_DESTROYED' &&
      e.laneType!.startsWith(lane.slice(0, 3).toUpperCase()) &&
      e.position!.x + e.position!.y > 14_900 === (side === 'blue'),
  ).length;
const isLevel = (_: unknown, raw: Evidence): boolean =>
  Math.abs(goldOf(teamAt('blue', raw)) - goldOf(teamAt('red', raw))) < 700;
/** No death timer is longer. */
const areDead = ({ dead }: { dead: number[] }, { events, now }: Evidence): boolean =>
  dead.every((id) => events.some((e) => e.victimId === id && now - e.timestamp < 80_000));
const SEATS = { top: [0], jungle: [1], mid: [2], bottom: [3, 4] };

export const CHECKS: Checks = {
  soloKill: ({ killer, victim }, raw) =>
    killed({ killer, victim }, raw) && helpersOf(didKill(killer, victim, raw)) === '',
  assistedKill: ({ killer, victim, helpers }, raw) =>
    helpersOf(didKill(killer, victim, raw)) === helpers.toSorted().join(),
  groupKill: ({ killer, victim, attackers }, raw) =>
    helpersOf(didKill(killer, victim, raw)) === attackers.slice(1).sort().join(),
  killAnswered: (part, raw) => killed(part, raw) && !!didKill(part.avenger, part.avenged, raw),
  death: ({ victim }, { cited }) => cited.some((e) => e.victimId === victim && !e.killerId),
  catch: killed,
  gankKill: killed,
  gankAssist: killed,
  blow: killed,
  killSummary: killed,
  firstBlood: ({ killer, victim }, raw) => didKill(killer, victim, raw) === killsIn(raw.events)[0],
  firstBloodHeadline: ({ player }, { events }) => killsIn(events)[0]!.killerId === player,
  fightWon: went,
  fightTurned: went,
  ace: went,
  aheadSoFar: went,
  fightHeadline: went,
  aheadSoFarHeadline: went,
  aceHeadline: went,
  haulThenWin: went,
  haulThenLoss: went,
  monsterIntoWin: went,
  winThenPrizeHeadline: went,
  fightDrawn: ({ kills }, raw) => went({ side: 'blue', won: kills, lost: kills }, raw),
  cleanFight: killedAll,
  fightVictims: killedAll,
  star: ({ player, kills }, { cited }) =>
    killsIn(cited).filter((e) => e.killerId === player).length === kills,

  haul: tookAll,
  spoilsTaken: tookAll,
  structuresTaken: tookAll,
  wentOn: tookAll,
  stillTook: tookAll,
  followedUp: tookAll,
  monsterTaken: ({ side, monster }, raw) => isTaken(side, monster, raw),
  nthDragon: ({ side, nth }, { events }) => monstersOf(side, 'dragon', events) === nth,
  soulTaken: ({ side }, { events }) => monstersOf(side, 'dragon', events) === 4,
  soulPoint: ({ sides }, { events }) => sides.every((side) => monstersOf(side, 'dragon', events) === 3),

  andKills: killTally,
  butKills: killTally,
  goldLevelKills: killTally,
  levelDespite: killTally,
  andTurrets: turretTally,
  turretCount: turretTally,
  butDragons: dragonTally,
  goldLevelDragons: dragonTally,
  killCount: ({ player, count }, { events }) =>
    killsIn(events).filter((e) => e.killerId === player).length === count,
  deathCount: ({ player, count }, { events }) => events.filter((e) => e.victimId === player).length === count,
  bounty: ({ player, count }, { events }) => streakOf(player, events) === count,
  streakEnded: ({ player, count }, { events, cited }) =>
    cited.some(
      (death) =>
        death.victimId === player && streakOf(player, events.slice(0, events.indexOf(death))) === count,
    ),
  killShare: ({ player, count, of }, { events }) => {
    const kills = killsBy(sideOf(player), events);
    return (
      kills.length === of &&
      kills.filter((e) => [e.killerId, ...(e.assistingParticipantIds ?? [])].includes(player)).length ===
        count
    );
  },

  goldLead: leadsBy,
  leadHeld: leadsBy,
  leadKept: leadsBy,
  leadTaken: leadsBy,
  leadMoved: leadsBy,
  leadChanged: leadsBy,
  laneGap: ({ player, rival, gold }, raw) =>
    isAbout(gold, playerAt(player, raw).totalGold - playerAt(rival, raw).totalGold),
  leadByLane: ({ side, post, gold, causes }, raw) => {
    const [ours, theirs] = [side, other(side)].map((team) =>
      SEATS[post].map((seat) => teamAt(team, raw)[seat]!),
    ) as [RawPlayer[], RawPlayer[]];
    const past = raw.events.filter(({ timestamp }) => timestamp <= raw.frames.at(-1)!.timestamp);
    const deaths = killsIn(past).filter((e) =>
      theirs.some(({ participantId }) => participantId === e.victimId),
    );
    const isCause = (cause: (typeof causes)[number]): boolean =>
      cause.kind === 'farmCause'
        ? cause.ours === farmOf(ours[0]!) && cause.theirs === farmOf(theirs[0]!)
        : cause.count === (cause.what === 'kill' ? deaths.length : platesOf(side, post, past));
    return isAbout(gold, goldOf(ours) - goldOf(theirs)) && causes.every(isCause);
  },
  platesTaken: ({ side, post, count }, { events, frames }) =>
    platesOf(
      side,
      post,
      events.filter(({ timestamp }) => timestamp <= frames.at(-1)!.timestamp),
    ) === count,
  goldLevel: isLevel,
  goldStaysLevel: isLevel,
  goldLevelled: isLevel,
  levelSix: ({ player }, raw) => [5, 6].includes(playerAt(player, raw).level),
  wardsCleared: ({ side, count }, { cited }) =>
    cited.filter((e) => e.type === 'WARD_KILL' && sideOf(e.killerId!) === side).length >= count,

  fightSummary: ({ side, won, lost, spoils }, raw) =>
    killsBy(side, raw.cited).length >= won &&
    killsBy(other(side), raw.cited).length >= lost &&
    tookAll({ side, spoils }, raw),
  killsSummary: ({ side, victims, spoils }, raw) =>
    victims.every((id) => killsBy(side, raw.cited).some((e) => e.victimId === id)) &&
    tookAll({ side, spoils }, raw),
  evenSoFar: ({ kills }, raw) => went({ side: 'blue', won: kills, lost: kills }, raw),
  haulThenFighting: ({ side, won, lost }, raw) => went({ side: side ?? 'blue', won, lost }, raw),
  shortHanded: areDead,
  monsterWindow: areDead,
  siegeWindow: areDead,
  baronBuff: ({ side, seconds }, { events, now }) =>
    monstersOf(
      side,
      'baron',
      events.filter(({ timestamp }) => timestamp + 240_000 >= now + 1000 * seconds - 30_000),
    ) > 0,
  heraldInHand: ({ side }, { cited }) => monstersOf(side, 'herald', cited) === 1,
  lanesOpen: ({ side, lanes }, raw) =>
    lanes.every((lane) =>
      isTaken(
        side,
        { kind: 'inhibitors', count: 1, lane },
        { ...raw, cited: raw.events.filter((e) => raw.now - e.timestamp <= 300_000) },
      ),
    ),
  farmLead: ({ player, rival, ours, theirs }, raw) =>
    farmOf(playerAt(player, raw)) === ours && farmOf(playerAt(rival, raw)) === theirs,
  levelLead: ({ player, rival, ours, theirs }, raw) =>
    playerAt(player, raw).level === ours && playerAt(rival, raw).level === theirs,
  itemCompleted: ({ player, item }, { cited }) =>
    cited.some((e) => e.participantId === player && e.itemId === item.id),

  killTaken: blamed,
  killEarned: blamed,
  topDamage: blamed,
  turretHit: ({ percent }, raw) => didShare(percent, (hit) => hit.type === 'TOWER', raw),
  baronHit: ({ victim }, { cited }) => {
    const hits = cited.find((e) => e.victimId === victim)!.victimDamageReceived!;
    const byBaron = amountOf(hits.filter(({ name }) => name.toLowerCase() === 'sru_baron'));
    return hits.every(
      ({ participantId: id }) => !id || amountOf(hits.filter((hit) => hit.participantId === id)) <= byBaron,
    );
  },

  inPit: ({ at, side, count, monster }, raw) =>
    isFresh(at, raw) && nearPit(side, monster.monster, 1000, raw) >= count,
  setUp: ({ at, side, count, monster }, raw) =>
    isFresh(at, raw) && nearPit(side, monster.monster, 3400, raw) >= count,
  faceOff: ({ at, blue, red, monster }, raw) =>
    isFresh(at, raw) &&
    (!monster ||
      (nearPit('blue', monster.monster, 3400, raw) >= blue &&
        nearPit('red', monster.monster, 3400, raw) >= red)),
  straggler: ({ player, hasTeleport }, { spells }) => !hasTeleport || spells[player - 1]!.includes(12),
  unspent: ({ at, player, gold }, raw) =>
    isFresh(at, raw) && isAbout(gold, playerAt(player, raw).currentGold),
  lurking: ({ at, player, rival }, raw) => {
    const [one, two] = [player, rival].map((id) => playerAt(id, raw).position!);
    return isFresh(at, raw) && Math.hypot(one!.x - two!.x, one!.y - two!.y) <= 2400;
  },
};
