import type { Brief } from '../analysis/brief';
import type { Play } from '../analysis/plays';
import { gainerOf, isKill, isMonster, SIDES, type Kill, type MajorEvent, type Side } from '../match/events';
import { distance } from '../match/map';
import { fightLead, fightWinner, scoreOf } from './fight';
import { blowOf, killLead } from './kill';
import type { Headline } from './kinds/headlines';
import type { Haul, Prize } from './kinds/phrases';
import type { Clause } from './kinds/sentences';
import { objectivesLead } from './objective';
import { placeOfKill, placeOfPlay } from './places';
import { haulOf, isNexusTurret, objectivesOf, prizeOf, spoilsOf } from './spoils';
import type { Claim, Lead } from './statement';
import { summaryOf } from './summary';

/** `sequel` tells the events that the first sentence had no room for. */
type PlayLead = Lead & { sequel?: Claim<Clause> };

const FAR_APART = 8000;

function tradeLead(play: Play, brief: Brief): Lead {
  const gain = (part: Play): Prize => {
    const objectives = objectivesOf(part, part.winner!);
    return objectives.length > 0
      ? prizeOf(objectives, brief)
      : { kind: 'prize', what: 'kill', count: part.kills[part.winner!] };
  };
  const [larger, smaller] = play.parts as [Play, Play];
  const [prize, other] = [gain(larger), gain(smaller)];
  const isSimple = play.parts.every(
    (part) => part.events.length === 1 || part.events.every((e) => isKill(e) && gainerOf(e) === part.winner),
  );
  const isEven = prize.what === other.what && prize.count === other.count;
  return {
    headline:
      isSimple || larger.importance >= 4
        ? { kind: 'tradeHeadline', prize, other: isEven ? null : other }
        : { kind: 'giveAndTakeHeadline' },
    sentence: {
      kind: 'trade',
      first: summaryOf(larger, brief),
      second: summaryOf(smaller, brief),
      isFar: distance(larger.centre, smaller.centre) > FAR_APART,
    },
  };
}

/** An objective that drew a fight, told in that order. */
function objectiveThenFight(play: Play, opening: MajorEvent[], side: Side, brief: Brief): Lead {
  const winner = fightWinner(play);
  const prize = prizeOf(opening, brief);
  const haul = haulOf(opening, side, brief);
  const place = placeOfPlay(play, brief);
  const score = scoreOf(play, winner ?? side);
  const then = (outcome: 'underWay' | 'even' | 'lost' | 'ace'): Headline => ({
    kind: 'prizeThenFightHeadline',
    side,
    prize,
    outcome,
  });
  if (brief.play?.underWay)
    return {
      headline: then('underWay'),
      sentence: {
        kind: 'haulThenFighting',
        haul,
        place: placeOfKill(play.events.findLast(isKill)!, brief),
        ...score,
        side: winner,
      },
    };
  if (!winner) return { headline: then('even'), sentence: { kind: 'haulThenDraw', haul, place } };
  if (winner !== side)
    return { headline: then('lost'), sentence: { kind: 'haulThenLoss', haul, place, ...score } };
  if (play.kind === 'ace') return { headline: then('ace'), sentence: { kind: 'haulThenAce', haul, place } };
  const kind = opening.length === 1 && isMonster(opening[0]!) ? 'monsterIntoWin' : 'haulThenWin';
  return {
    headline: { kind: 'prizeThenWinHeadline', prize, ...score },
    sentence: { kind, haul, place, ...score },
  };
}

function objectiveFirst(play: Play, kills: Kill[], side: Side, brief: Brief): PlayLead {
  const objectives = objectivesOf(play, side);
  const opening = objectives.filter((event) => event.timestamp < kills[0]!.timestamp);
  const later = objectives.slice(opening.length);
  const spoils = spoilsOf(later, brief).map((spoil) =>
    spoil.kind === 'nexusTurrets' ? { ...spoil, isSecond: opening.some(isNexusTurret) } : spoil,
  );
  const sequel: PlayLead['sequel'] =
    later.length > 0 ? { fact: { kind: 'wentOn', side, spoils }, events: later } : undefined;
  if (kills.length > 1) return { ...objectiveThenFight(play, opening, side, brief), sequel };
  const isGain = fightWinner(play) === side;
  const haul = haulOf(opening, side, brief);
  return {
    headline: {
      kind: isGain ? 'prizeAndKillHeadline' : 'costlyPrizeHeadline',
      side,
      prize: prizeOf(objectives, brief),
    },
    sentence: {
      kind: 'haulThenKill',
      haul,
      blow: blowOf(kills[0]!),
      place: placeOfPlay(play, brief),
      isGain,
    },
    sequel,
  };
}

function killsFirst(play: Play, { sentence }: Lead, side: Side, brief: Brief): PlayLead {
  const events = objectivesOf(play, side);
  const prize = prizeOf(events, brief);
  const spoils = spoilsOf(events, brief);
  if (fightWinner(play) !== side) {
    const headline: Headline = { kind: 'costlyPrizeHeadline', side, prize };
    return { headline, sentence, sequel: { fact: { kind: 'stillTook', side, spoils }, events } };
  }
  const headline: Headline =
    play.kills[side] === 1
      ? { kind: 'killThenPrizeHeadline', side, prize }
      : { kind: 'winThenPrizeHeadline', prize, ace: play.kind === 'ace', ...scoreOf(play, side) };
  return { headline, sentence, sequel: { fact: { kind: 'followedUp', side, spoils }, events } };
}

function bothTook(play: Play, fight: Lead | null, brief: Brief): PlayLead {
  const [first, second] = SIDES.map((side) => haulOf(objectivesOf(play, side), side, brief)) as [Haul, Haul];
  const [prize, other] = SIDES.map((side) => prizeOf(objectivesOf(play, side), brief)) as [Prize, Prize];
  const namesPrizes = play.events.some((event) => event === brief.soulDragon) && !brief.play?.underWay;
  const headline: Headline = namesPrizes
    ? { kind: 'prizeEachHeadline', side: 'blue', prize, other }
    : (fight?.headline ?? { kind: 'giveAndTakeHeadline' });
  if (!fight) return { headline, sentence: { kind: 'bothTook', first, second } };
  const events = play.events.filter((event) => !isKill(event));
  return {
    headline,
    sentence: fight.sentence,
    sequel: { fact: { kind: 'bothTookToo', first, second }, events },
  };
}

/** What happened in a play. */
export function playLead(play: Play, brief: Brief): PlayLead {
  if (play.kind === 'trade') return tradeLead(play, brief);
  const kills = play.events.filter(isKill);
  const [first] = kills;
  const fight = kills.length > 1 ? fightLead(play, brief) : first ? killLead(first, play, brief) : null;
  const [taker, otherTaker] = SIDES.filter((side) => objectivesOf(play, side).length > 0);
  if (otherTaker) return bothTook(play, fight, brief);
  if (!fight) return objectivesLead(play.events, brief);
  if (!taker) return fight;
  return objectivesOf(play, taker)[0]!.timestamp < first!.timestamp
    ? objectiveFirst(play, kills, taker, brief)
    : killsFirst(play, fight, taker, brief);
}
