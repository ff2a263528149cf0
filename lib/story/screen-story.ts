import type { Change } from '../analysis/screen/changes';
import { leadOf, type ScreenBrief } from '../analysis/screen/screen-brief';
import type { Pair, Totals } from '../analysis/screen/win-chance';
import { opposite, SIDES, type Side } from '../match/events';
import { gripOf, leaderOf, roughGold, roughSeconds } from './amounts';
import { withGlosses } from './glosses';
import type { Headline } from './kinds/headlines';
import type { Gains, LeadDetail, Prize } from './kinds/phrases';
import type { Sentence } from './kinds/sentences';
import { lengthOf, MAX_WORDS } from './length';
import type { Statement, Story } from './statement';
import { swingOf } from './swing';
import { stated } from './variety';

/** Seconds since a change, up to which it may still go on, is the news, and is worth recalling. */
const CHANGE = { underWay: 8, fresh: 30, recalled: 180 };
const DRIFT = { seconds: 180, gold: 1500 };
const SIZES = { firm: 'big', clear: 'solid', slight: 'small', none: 'small' } as const;
const GOLD_AN_ITEM = 3000;
/** A frame with no clock is judged as one of the middle game. */
const MIDDLE_GAME = 1200;

const nowOf = ({ clock }: ScreenBrief): number => 1000 * (clock ?? MIDDLE_GAME);
const chanceOf = (side: Side, { winChance }: ScreenBrief): number =>
  side === 'blue' ? winChance! : 1 - winChance!;
const leaderIn = (brief: ScreenBrief): Side | null => leaderOf(leadOf(brief.gold) ?? 0, nowOf(brief));

const tallyOf = (pair: Pair, side: Side = pair.blue >= pair.red ? 'blue' : 'red') => ({
  side,
  ours: pair[side],
  theirs: pair[opposite(side)],
});

const prizesOf = ({ kills, towers }: Change['gains'][Side]): Prize[] =>
  (
    [
      { kind: 'prize', what: 'kill', count: kills },
      { kind: 'prize', what: 'turret', count: towers },
    ] as const
  ).filter(({ count }) => count > 0);

function gainsOf({ gains }: Change): Gains {
  const worth = (side: Side): number => gains[side].kills + 1.5 * gains[side].towers;
  const side = worth('blue') >= worth('red') ? 'blue' : 'red';
  return { kind: 'gains', side, prizes: prizesOf(gains[side]), answer: prizesOf(gains[opposite(side)]) };
}

function changeHeadline(change: Change, isUnderWay: boolean): Headline {
  const {
    side,
    ours: won,
    theirs: lost,
  } = tallyOf({ blue: change.gains.blue.kills, red: change.gains.red.kills });
  const { side: gainer, prizes, answer } = gainsOf(change);
  if (won > lost && won > 1)
    return isUnderWay
      ? { kind: 'aheadSoFarHeadline', side, won, lost }
      : { kind: 'fightHeadline', side, won, lost, isTeamfight: won + lost > 3 };
  if (answer.length === 0) return { kind: 'gainHeadline', side: gainer, prize: prizes.at(-1)! };
  if (SIDES.some((taker) => change.gains[taker].towers > 0)) return { kind: 'giveAndTakeHeadline' };
  if (isUnderWay) return { kind: 'evenSoFarHeadline' };
  return won === 1 ? { kind: 'oneForOneHeadline' } : { kind: 'drawHeadline', kills: won };
}

function standingHeadline(brief: ScreenBrief): Headline {
  const side = leaderIn(brief);
  if (!brief.gold) return { kind: 'scoreHeadline' };
  if (side) return { kind: 'leadHeadline', side, grip: gripOf(chanceOf(side, brief), leadOf(brief.gold)!) };
  // "A standoff" and "a quiet laning phase" would claim more than a scoreboard shows.
  return { kind: 'tightHeadline' };
}

function leadDetail(side: Side, { kills, towers }: Totals): LeadDetail | null {
  const edgeIn = (pair: Pair): number => pair[side] - pair[opposite(side)];
  if (kills && edgeIn(kills) <= -2) return { kind: 'butKills', ...tallyOf(kills) };
  if (towers && edgeIn(towers) >= 2) return { kind: 'andTurrets', ...tallyOf(towers) };
  return kills && edgeIn(kills) >= 2 ? { kind: 'andKills', ...tallyOf(kills) } : null;
}

function tallies({ kills, towers }: Totals): Sentence[] {
  return Object.entries({ kills, turrets: towers }).flatMap(([name, pair]): Sentence[] => {
    const what = name as 'kills' | 'turrets';
    if (!pair) return [];
    return [
      pair.blue === pair.red
        ? { kind: 'tallyTied', what, count: pair.blue }
        : { kind: 'tally', what, ...tallyOf(pair) },
    ];
  });
}

function standingOf(brief: ScreenBrief): Sentence[] {
  const [side, { gold, kills }] = [leaderIn(brief), brief];
  if (!gold) return tallies(brief);
  if (side)
    return [{ kind: 'goldLead', side, gold: roughGold(leadOf(gold)!), detail: leadDetail(side, brief) }];
  const tally = kills && tallyOf(kills);
  if (!tally?.ours) return [{ kind: 'goldLevel' }];
  return [{ kind: 'goldLevelKills', ...tally, side: tally.ours > tally.theirs ? tally.side : null }];
}

/** What the lead means at this minute. */
function meaningOf(brief: ScreenBrief): Sentence[] {
  const side = leaderIn(brief);
  if (!brief.gold) return [];
  const minute = brief.clock !== null && brief.clock >= 120 ? Math.floor(brief.clock / 60) : null;
  const tenths = side ? Math.round(10 * chanceOf(side, brief)) : 5;
  if (tenths <= 5) return [{ kind: 'stillOpen', minute }];
  const size = SIZES[gripOf(chanceOf(side!, brief), leadOf(brief.gold)!)];
  const items = Math.floor(Math.abs(leadOf(brief.gold)!) / GOLD_AN_ITEM + 1 / 3);
  return [{ kind: 'leadWorth', minute, size, items, tenths }];
}

/** A swing in gold over the last minutes that were watched. */
function driftOf({ trend, clock }: ScreenBrief): Sentence[] {
  const line = trend.at(-1)?.filter(({ seconds }) => seconds >= clock! - DRIFT.seconds) ?? [];
  const [first, last] = [line[0], line.at(-1)];
  if (!first || last!.seconds !== clock || Math.abs(last!.lead - first.lead) < DRIFT.gold) return [];
  const swing = last!.lead - first.lead;
  const seconds = roughSeconds(1000 * (clock - first.seconds));
  return [{ kind: 'goldDrift', side: swing > 0 ? 'blue' : 'red', gold: roughGold(swing), seconds }];
}

/** The headline has already told a lone kill or turret, so its sentence counts it. */
function newsOf(gains: Gains, { kills, towers }: Totals): Sentence {
  const { side, prizes, answer } = gains;
  const what = prizes[0]!.what === 'kill' ? 'kill' : 'turret';
  const nth = (what === 'kill' ? kills : towers)?.[side];
  const isLone = prizes.length === 1 && prizes[0]!.count === 1 && answer.length === 0;
  return isLone && nth ? { kind: 'nthGained', side, what, nth } : { kind: 'justGained', gains };
}

function draftOf(brief: ScreenBrief): [Headline, ...Sentence[]] {
  const { change, clock, gold } = brief;
  const since = change ? clock! - change.until : Infinity;
  const [standing, meaning] = [standingOf(brief), meaningOf(brief)];
  if (!change || since > CHANGE.recalled)
    return [standingHeadline(brief), ...standing, ...driftOf(brief), ...meaning];

  const gains = gainsOf(change);
  const [at, until] = [1000 * change.from, 1000 * change.until];
  if (!change.wasWatched)
    return [standingHeadline(brief), { kind: 'gainedUnseen', gains, at, until }, ...standing, ...meaning];
  if (since > CHANGE.fresh) {
    const [news = { kind: 'gainedEarlier', gains, seconds: roughSeconds(1000 * since) } as const] =
      driftOf(brief);
    return [standingHeadline(brief), ...standing, news, ...meaning];
  }
  const lead = leadOf(gold);
  const swing =
    lead === null || change.leadBefore === null
      ? standing
      : [swingOf({ leadBefore: change.leadBefore, lead, now: nowOf(brief), winner: gains.side })];
  return [changeHeadline(change, since < CHANGE.underWay), newsOf(gains, brief), ...swing, ...meaning];
}

const stater =
  (brief: Pick<ScreenBrief, 'clock' | 'tags'>) =>
  (fact: Headline | Sentence): Statement =>
    stated({ fact, events: [] }, { now: brief.clock ?? 0, tags: brief.tags });

/** What changed on the scoreboard, how the game stands, and what that means at this minute. */
export function screenStoryOf(brief: ScreenBrief): Story {
  const facts = draftOf(brief);
  const room = facts.reduce((left, fact) => left - lengthOf(fact, { players: [] }), MAX_WORDS);
  const [headline, ...statements] = facts.map(stater(brief));
  return { headline: headline!, statements: withGlosses(statements, room) };
}

/** What a question about a card from the screen may be answered with, beside the card's own facts. */
export const screenTallies = (screen: Totals & Pick<ScreenBrief, 'clock' | 'tags'>): Statement[] =>
  tallies(screen).map(stater(screen));
