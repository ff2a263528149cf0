import { playerOf, type Lineup } from '../match/game';
import type { Deed, KillDetail } from './kinds/phrases';
import type { RecordSentence } from './kinds/sentences';
import { partsOf, type Part } from './statement';

/** A card's budget, in English words, with its headline and glosses. */
export const MAX_WORDS = 70;

type CardKind =
  Exclude<Part, RecordSentence | Deed | KillDetail>['kind'] | 'tally' | 'tallyTied' | 'firstBlood' | 'timer';

/** The most words of its own that a kind takes, beside its players, timers and inner parts. Tests hold English to it. */
// prettier-ignore
const OWN_WORDS: { [Kind in CardKind]: number | ((part: Part & { kind: Kind }) => number) } = {
  deathHeadline: 2, soloKillHeadline: 3, firstBloodHeadline: 3, shutdownHeadline: 3, diveHeadline: 2,
  pickHeadline: 3, gankHeadline: 3, oneForOneHeadline: 3, evenSoFarHeadline: 5, drawHeadline: 3,
  aheadSoFarHeadline: 7, aceHeadline: 5, fightHeadline: 5, soulHeadline: 4, anotherBaronHeadline: 4,
  inhibitorHeadline: 5, baseTurretHeadline: 5, firstTurretHeadline: 5, nthDragonHeadline: 4, monsterHeadline: 1,
  haulHeadline: 4, turretsHeadline: 2, turretHeadline: 4, nexusReachedHeadline: 5,
  giveAndTakeHeadline: 4, tradeHeadline: 3, prizeEachHeadline: 4, prizeThenFightHeadline: 5,
  prizeThenWinHeadline: 4, winThenPrizeHeadline: 4, prizeAndKillHeadline: 5, costlyPrizeHeadline: 5,
  killThenPrizeHeadline: 5, openingHeadline: 3, soulDueHeadline: 6, gapHeadline: 6, incompleteHeadline: 3,
  levelHeadline: 4, leadHeadline: 5, baronBuffHeadline: 7, goldHeadline: 4, featsHeadline: 6,
  rebuildingHeadline: 4, spawnHeadline: 2, questsHeadline: 3,

  death: 5, soloKill: 5, catch: 8, assistedKill: 6, groupKill: 5, gankKill: 17, gankAssist: 14,
  killAnswered: 6, evenSoFar: 16, aheadSoFar: 20, fightDrawn: 14, cleanFight: 8,
  fightTurned: 15, fightVictims: 4, fightWon: 9,
  monsterTaken: 4, soulTaken: 9, nthDragon: 7, spoilsTaken: 2,
  bothTook: 1, bothTookToo: 4, haulThenFighting: 14, haulThenDraw: 7, haulThenAce: 6, haulThenLoss: 12,
  haulThenWin: 12, monsterIntoWin: 13, haulThenKill: 2, wentOn: 5, stillTook: 5, followedUp: 4,
  survivors: 7, streakEnded: 13, killCount: 5, deathCount: 4, alreadyDead: 6, alreadyShort: 9, hadBaronBuff: 8,
  duelEdge: 7, teamEdge: 10, turretCount: 9, turretsTied: 5,
  withSwing: 1, goldStaysLevel: 6, goldLevelled: 7, leadChanged: 12, leadTaken: 7, leadKept: 7, leadHeld: 6,
  leadMoved: 10, goldLead: 6, goldLevel: 5, goldLevelDragons: 11, goldLevelKills: 11,
  takingPositions: 12, wavesOut: 12,
  levelSix: 17, wardsCleared: 14,
  soulHeld: 6, featsWon: 11, nexusTurretBack: 7, questDone: 15, questsDone: 5, moreNews: 0,
  gapOpen: 14, totalsUnsure: 10, gaps: 14, gap: 20,
  shortHanded: 11, siegeWindow: 10, heraldInHand: 10, baronBuff: 11, dragonUp: 15, bounty: 12, timer: 5,
  nexusUndefended: 11, nexusExposed: 12, monsterWindow: 10,
  elderBuff: 14, allLanesOpen: 15,
  soulPoint: 14, lanesOpen: 20, spawnLater: 10, spawnShop: 14, spawnRisk: 11,
  spawnPush: 13, spawnVision: 14,
  junglers: 12,

  gainHeadline: 2, scoreHeadline: 4, tightHeadline: 4, justGained: 2, nthGained: 10, gainedEarlier: 8, gainedUnseen: 4, goldDrift: 12,
  leadWorth: 31, stillOpen: 19, gains: 5, tally: 5, tallyTied: 7,

  inPitHeadline: 3, setUpHeadline: 4, faceOffHeadline: 5, groupedHeadline: 4, laneHeadline: 7, planHeadline: 7,
  baronHit: 13, turretHit: 10, killTaken: 16, killEarned: 12, topDamage: 18,
  leadByLane: 18, levelDespite: 14, farmLead: 9, levelLead: 7, platesTaken: 9, killShare: 11,
  inPit: 11, setUp: 15, faceOff: 15, grouped: 8, splitting: 6, invading: 13, swapped: 12, lurking: 8, unspent: 11,
  teamPlan: 17, lateDraft: 15, oddPick: 10, rangeEdge: 14, scalingEdge: 14, matchup: 9,
  recently: 2, missed: 2, firstBlood: 7, itemCompleted: 8, goalLesson: 19, laneLesson: 22, goldLesson: 18,
  visionLesson: 22, championLesson: 14, duel: 9, partInFight: 21, noPartInFight: 12,
  farmCause: 4, straggler: 6, deathSummary: 1, monsters: 3,

  grubs: 3, nexusTurrets: 4, nexusGuard: 4, inhibitorBehind: 4,
  haul: 2, blow: 1, tradeSummary: 1, haulsSummary: 0, evenSummary: 4,
  killSummary: 1, butSoul: 6, butDragons: 6, butKills: 7, andTurrets: 4, andKills: 4, laneGap: 5,

  // These vary too much for their most to be of use.
  place: ({ area, lane }) => (area === 'underTurret' ? 7 : area !== 'laneEnd' ? 4 : lane === 'mid' ? 5 : 7),
  monster: ({ monster, soul }) => (monster === 'baron' || monster === 'atakhan' ? 1 : soul ? 4 : 3),
  item: ({ name }) => wordCount(name ?? 'an item'),
  prize: ({ what }) => (what === 'nexusTurret' ? 3 : ['soul', 'inhibitor', 'turret', 'kill'].includes(what) ? 2 : 1),
  structure: ({ structure }) => (structure === 'inhibitor' ? 3 : 4),
  turrets: ({ lane }) => (lane ? 3 : 2),
  inhibitors: ({ lane }) => (lane ? 3 : 2),
  star: ({ all }) => (all ? 5 : 4),
  ace: ({ lost }) => (lost === 0 ? 9 : 14),
  structuresTaken: ({ note }) => (note === 'none' ? 3 : 9),
  trade: ({ isFar }) => (isFar ? 7 : 2),
  otherPlay: ({ isEarlier }) => (isEarlier ? 3 : 1),
  haulSummary: ({ answer, deaths }) => (deaths > 0 ? 6 : answer ? 1 : 0),
  fightSummary: ({ spoils, answer }) => 9 + (spoils.length > 0 ? 2 : 0) + (answer ? 1 : 0),
  killsSummary: ({ spoils, answer }) => 2 + (spoils.length > 0 ? 2 : 0) + (answer ? 1 : 0),
  bans: ({ champions }) => 4 + wordCount(champions.join(' ')),
  countCause: ({ isMore, what }) => (isMore ? 3 : what === 'kill' ? 5 : 2),
  nexusHeadline: ({ ace }) => (ace ? 7 : 5),
};

/** The fields that hold a player's id, or a list of them. */
// prettier-ignore
const PLAYER_FIELDS = new Set([
  'player', 'killer', 'victim', 'ganker', 'avenger', 'avenged', 'loss', 'rival', 'over',
  'players', 'victims', 'helpers', 'attackers', 'dead',
]);

export const wordCount = (text: string): number => text.split(/\s+/).filter(Boolean).length;

const sum = (counts: number[]): number => counts.reduce((a, b) => a + b, 0);

function ownWords(part: Part): number {
  const words = OWN_WORDS[part.kind as CardKind] as number | ((of: Part) => number);
  return typeof words === 'number' ? words : words(part);
}

/** The players that a part names itself. */
export const playersIn = (part: Part): number[] =>
  Object.entries(part).flatMap(([field, value]) => (PLAYER_FIELDS.has(field) ? (value ?? []) : []));

function fieldWords([field, value]: [string, unknown], lineup: Pick<Lineup, 'players'>): number {
  if (value === null || field === 'events') return 0;
  // "Two and a half minutes".
  if (field === 'seconds') return value === 150 || value === 210 ? 5 : 2;
  const and = Number(Array.isArray(value) && value.length > 1);
  const players = PLAYER_FIELDS.has(field)
    ? ([value].flat() as number[]).map((id) => playerOf(lineup, id))
    : [];
  // A kind's own words allow for one of a champion's name.
  return and + sum(players.map(({ name, champion }) => wordCount(`${name} ${champion}`) - 1));
}

/** The most words that a part of a card can take, at either level, before glosses. */
export const lengthOf = (part: Part, lineup: Pick<Lineup, 'players'>): number =>
  sum(
    partsOf(part).flatMap((inner) => [
      ownWords(inner),
      ...Object.entries(inner).map((field) => fieldWords(field, lineup)),
    ]),
  );

/** The words that a card has left after some claims. */
export const roomAfter = (claims: { fact: Part }[], lineup: Pick<Lineup, 'players'>): number =>
  MAX_WORDS - sum(claims.map(({ fact }) => lengthOf(fact, lineup)));
