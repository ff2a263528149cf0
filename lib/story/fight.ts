import type { Brief } from '../analysis/brief';
import type { Play } from '../analysis/plays';
import { gainerOf, isKill, opposite, type Kill, type Side } from '../match/events';
import { blowOf } from './kill';
import type { Score, Star } from './kinds/phrases';
import type { Sentence } from './kinds/sentences';
import { placeOfKill, placeOfKills, placeOfPlay } from './places';
import type { Lead } from './statement';
import { oneOf } from './variety';

export const fightWinner = ({ kills }: Play): Side | null =>
  kills.blue === kills.red ? null : kills.blue > kills.red ? 'blue' : 'red';

export const scoreOf = ({ kills }: Play, side: Side): Score => ({
  side,
  won: kills[side],
  lost: kills[opposite(side)],
});

const killsBy = (play: Play, side: Side): Kill[] =>
  play.events.filter(isKill).filter((kill) => gainerOf(kill) === side);

export const victimsOf = (play: Play, side: Side): number[] => [
  ...new Set(killsBy(play, side).map(({ victim }) => victim)),
];

function starOf(play: Play, side: Side): Star | null {
  const killers = killsBy(play, side).flatMap((kill) => kill.player ?? []);
  const count = (id: number): number => killers.filter((killer) => killer === id).length;
  const [player] = killers.toSorted((a, b) => count(b) - count(a));
  if (!player || count(player) < 2 || 2 * count(player) < play.kills[side]) return null;
  return { kind: 'star', player, kills: count(player), all: count(player) === play.kills[side] };
}

function oneForOne([first, second]: [Kill, Kill], brief: Brief): Sentence {
  return {
    kind: 'killAnswered',
    killer: first.player!,
    victim: first.victim,
    place: placeOfKill(first, brief),
    avenger: second.player!,
    avenged: second.victim,
    isRevenge: second.victim === first.player,
  };
}

function fightWon(play: Play, score: Score, brief: Brief): Sentence {
  const { side, won, lost } = score;
  const first = play.events.find(isKill)!;
  const star = starOf(play, side);
  const isTeamfight = play.kind === 'teamfight';
  const victims = victimsOf(play, side);
  const place = placeOfKills(play, brief);
  // A list of names cannot show that one of them died twice.
  const areNamed = won <= 3 && victims.length === won;
  if (lost === 0 && areNamed)
    return { kind: 'cleanFight', side, victims, place, isGank: play.kind === 'gank', star };
  if (gainerOf(first) !== side && !star)
    return {
      kind: 'fightTurned',
      ...score,
      victim: first.victim,
      place: placeOfKill(first, brief),
      isTeamfight,
    };
  const counted: Sentence = {
    kind: 'fightWon',
    ...score,
    place: placeOfPlay(play, brief),
    isTeamfight,
    star,
  };
  if (lost !== 1 || !areNamed) return counted;
  return oneOf<Sentence>(brief, counted, {
    kind: 'fightVictims',
    side,
    victims,
    place,
    loss: victimsOf(play, opposite(side))[0]!,
  });
}

/** Two or more kills, without the objectives around them. */
export function fightLead(play: Play, brief: Brief): Lead {
  const events = play.events.filter(isKill);
  const latest = blowOf(events.at(-1)!);
  const side = fightWinner(play);
  // A fight that goes on is where its latest kill fell.
  const place = brief.play?.underWay ? placeOfKill(events.at(-1)!, brief) : placeOfPlay(play, brief);
  if (!side) {
    const kills = play.kills.blue;
    if (brief.play?.underWay)
      return {
        headline: { kind: 'evenSoFarHeadline' },
        sentence: { kind: 'evenSoFar', place, latest, kills },
      };
    if (kills === 1)
      return { headline: { kind: 'oneForOneHeadline' }, sentence: oneForOne(events as [Kill, Kill], brief) };
    return { headline: { kind: 'drawHeadline', kills }, sentence: { kind: 'fightDrawn', place, kills } };
  }
  const score = scoreOf(play, side);
  if (brief.play?.underWay)
    return {
      headline: { kind: 'aheadSoFarHeadline', ...score },
      sentence: { kind: 'aheadSoFar', ...score, place, latest },
    };
  if (play.kind === 'ace')
    return {
      headline: { kind: 'aceHeadline', ...score },
      sentence: { kind: 'ace', ...score, place, star: starOf(play, side) },
    };
  return {
    headline: { kind: 'fightHeadline', ...score, isTeamfight: play.kind === 'teamfight' },
    sentence: fightWon(play, score, brief),
  };
}
