import type { Play } from '../../analysis/plays';
import { gainerOf, isKill, isMonster, opposite, SIDES, type MajorEvent, type Side } from '../../match/events';
import { distance } from '../../match/map';
import { spoilsName } from '../naming';
import { capitalise, counted, listOf } from '../words';
import { fightWinner, killsTo, scoreFor, tellFight } from './tell-fight';
import { placeOfKills, placeOfPlay, tellKill } from './tell-kill';
import { objectivesOf, prizeName, tellObjectives } from './tell-objective';
import type { Lead, Voice } from './voice';

/** A whole play as one short clause, for when it is not the only thing to tell. */
export function summaryOf(play: Play, voice: Voice): string {
  if (play.kind === 'trade') return play.parts.map((part) => summaryOf(part, voice)).join(' while ');
  const kills = play.events.filter(isKill);
  const place = placeOfPlay(play, voice);
  const side = play.winner ?? fightWinner(play);
  const spoils = (of: Side): string => spoilsName(objectivesOf(play, of), voice.brief);
  if (!side) {
    const takings = SIDES.filter(spoils).map((of) => `${voice.tag(of)} took ${spoils(of)}`);
    return takings.length > 0 ? takings.join(' and ') : `the teams traded kills ${place}`;
  }
  const team = voice.tag(side);
  const answer = spoils(opposite(side)) ? ` as ${voice.enemyTag(side)} took ${spoils(opposite(side))}` : '';
  if (play.kills[side] <= play.kills[opposite(side)]) {
    const lost = play.kills[opposite(side)];
    return `${team} took ${spoils(side)}${answer || (lost > play.kills[side] ? ` at the cost of ${counted(lost, 'death')}` : '')}`;
  }
  const more = (spoils(side) ? ` and took ${spoils(side)}` : '') + answer;
  if (play.kills[opposite(side)] > 0 || kills.length > 3)
    return `${team} won a fight ${place} by ${killsTo(play, side)}${more}`;
  const [first] = kills;
  if (kills.length === 1 && first!.player && !more) {
    const verb = first!.assists.length === 0 ? 'solo-killed' : 'killed';
    return `${voice.name(first!.player)} ${verb} ${voice.name(first!.victim)} ${place}`;
  }
  return `${team} killed ${listOf([...new Set(kills.map((kill) => voice.name(kill.victim)))])}${more || ` ${placeOfKills(play, voice)}`}`;
}

function tellTrade(play: Play, voice: Voice): Lead {
  const gain = (part: Play): string => {
    const objectives = objectivesOf(part, part.winner!);
    return objectives.length > 0 ? prizeName(objectives, voice) : counted(part.kills[part.winner!], 'kill');
  };
  const [larger, smaller] = play.parts as [Play, Play];
  const simple = play.parts.every(
    (part) => part.events.length === 1 || part.events.every((e) => isKill(e) && gainerOf(e) === part.winner),
  );
  const swap =
    gain(larger) === gain(smaller) ? `${gain(larger)} each` : `${gain(larger)} for ${gain(smaller)}`;
  const general = voice.pick('Both teams get something', 'A trade of blows', 'Give and take');
  const link =
    distance(larger.centre, smaller.centre) > 8000
      ? voice.pick(', while across the map', '; on the other side of the map,')
      : ', but elsewhere';
  return {
    headline: simple || larger.importance >= 4 ? `A trade: ${swap}` : general,
    sentence: `${summaryOf(larger, voice)}${link} ${summaryOf(smaller, voice)}`,
  };
}

/** An objective that drew a fight, told in that order. */
function objectiveThenFight(play: Play, opening: MajorEvent[], voice: Voice): Lead {
  const taker = gainerOf(opening[0]!);
  const winner = fightWinner(play);
  const [team, enemy] = [voice.tag(taker), voice.enemyTag(taker)];
  const prize = capitalise(prizeName(opening, voice));
  const took = `${team} took ${spoilsName(opening, voice.brief)}`;
  const place = placeOfPlay(play, voice);
  if (voice.brief.play?.underWay) {
    const score = winner ? `${killsTo(play, winner)} for ${voice.tag(winner)}` : 'even on kills';
    return {
      headline: `${prize}, and now a fight`,
      sentence: `${took}, and a fight is under way ${place}, so far ${score}`,
    };
  }
  if (!winner)
    return {
      headline: `${prize} to ${team}, then a brawl`,
      sentence: `${took}, and the fight that followed ${place} ended even`,
    };
  if (winner !== taker) {
    return {
      headline: voice.pick(`${enemy} make ${team} pay`, `${prize} costs ${team} dearly`),
      sentence: `${took}, but ${enemy} won the fight that followed ${place} by ${killsTo(play, winner)}`,
    };
  }
  if (play.kind === 'ace')
    return {
      headline: `${prize}, then an ace`,
      sentence: `${took}, then wiped out all five opponents ${place}`,
    };
  const turned =
    opening.length === 1 && isMonster(opening[0]!)
      ? ` and turned it straight into a fight ${place}, winning it`
      : `, then won the fight that broke out ${place} by`;
  return {
    headline: `${prize}, then ${scoreFor(play, taker)}`,
    sentence: `${took}${turned} ${killsTo(play, taker)}`,
  };
}

/** "Baron to EST, the soul to ISG", when both sides took something and the soul is among it. */
function prizeEach(play: Play, voice: Voice): string | null {
  if (!play.events.some((event) => event === voice.brief.soulDragon)) return null;
  const prizes = SIDES.map((side) => `${prizeName(objectivesOf(play, side), voice)} to ${voice.tag(side)}`);
  return capitalise(prizes.join(', '));
}

/** What happened: a headline, a sentence, and sometimes a second for what the first had no room for. */
export function tellPlay(play: Play, voice: Voice): Lead & { sequel?: string } {
  if (play.kind === 'trade') return tellTrade(play, voice);
  const kills = play.events.filter(isKill);
  const takers = SIDES.filter((side) => objectivesOf(play, side).length > 0);
  const bothTook = (): string =>
    takers
      .map((side) => `${voice.tag(side)} took ${spoilsName(objectivesOf(play, side), voice.brief)}`)
      .join(' while ');
  const [taker] = takers;
  const [first] = kills;
  if (!first) {
    return takers.length === 1
      ? tellObjectives(play.events, voice)
      : { headline: prizeEach(play, voice) ?? 'Both teams get something', sentence: bothTook() };
  }

  const fight =
    kills.length > 1
      ? tellFight(play, voice.brief.play?.underWay ?? false, voice)
      : tellKill(first, play, voice);
  if (!taker) return fight;
  if (takers.length > 1) {
    const headline = voice.brief.play?.underWay ? fight.headline : (prizeEach(play, voice) ?? fight.headline);
    return { headline, sentence: fight.sentence, sequel: `Along the way, ${bothTook()}` };
  }

  const team = voice.tag(taker);
  const objectives = objectivesOf(play, taker);
  const opening = objectives.filter((event) => event.timestamp < first.timestamp);
  const later = objectives.slice(opening.length);
  const wonKills = fightWinner(play) === taker;
  const prize = prizeName(objectives, voice);
  if (opening.length > 0) {
    const sequel =
      later.length > 0
        ? `${team} went on to take ${spoilsName(later, voice.brief).replace(/\ba(?= Nexus turret)/, /Nexus/.test(spoilsName(opening, voice.brief)) ? 'the other' : 'a')}`
        : undefined;
    if (kills.length > 1) return { ...objectiveThenFight(play, opening, voice), sequel };
    const took = `${team} took ${spoilsName(opening, voice.brief)}`;
    const blow = first.player
      ? `${voice.name(first.player)} killed ${voice.name(first.victim)}`
      : `${voice.name(first.victim)} died`;
    return {
      headline: wonKills
        ? `${capitalise(prize)} and a kill for ${team}`
        : `${capitalise(prize)} to ${team}, at a price`,
      sentence: `${took}, ${wonKills ? 'and then' : 'but then'} ${blow} ${placeOfPlay(play, voice)}`,
      sequel,
    };
  }

  const spoils = spoilsName(objectives, voice.brief);
  if (!wonKills) {
    const sequel = voice.pick(`${team} still came away with ${spoils}`, `Even so, ${team} took ${spoils}`);
    return { headline: `${capitalise(prize)} to ${team}, at a price`, sentence: fight.sentence, sequel };
  }
  const gained =
    kills.length === 1 ? 'A kill' : play.kind === 'ace' ? 'An ace' : capitalise(scoreFor(play, taker));
  return {
    headline:
      kills.length === 1
        ? voice.pick(`${gained}, then ${prize}`, `${team} turn a pick into ${prize}`)
        : `${gained}, then ${prize}`,
    sentence: fight.sentence,
    sequel: voice.pick(
      `${team} turned that into ${spoils}`,
      `That let ${team} take ${spoils}`,
      `${team} followed up with ${spoils}`,
    ),
  };
}
