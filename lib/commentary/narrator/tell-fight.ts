import type { Play } from '../../analysis/plays';
import { gainerOf, isKill, opposite, type Kill, type Side } from '../../match/events';
import { capitalise, listOf, spell } from '../words';
import { placeOfKill, placeOfKills, placeOfPlay } from './tell-kill';
import type { Lead, Voice } from './voice';

export const fightWinner = ({ kills }: Play): Side | null =>
  kills.blue === kills.red ? null : kills.blue > kills.red ? 'blue' : 'red';

const tally = (play: Play, side: Side): [string, string] => {
  const lost = play.kills[opposite(side)];
  return [spell(play.kills[side]), lost === 0 ? 'none' : spell(lost)];
};

/** "four for one". */
export const scoreFor = (play: Play, side: Side): string => tally(play, side).join(' for ');

/** "four kills to one". */
export const killsTo = (play: Play, side: Side): string => tally(play, side).join(' kills to ');

/** ", with three for JackeyLove", when one player did most of the killing. */
export function standout(play: Play, side: Side, voice: Voice): string {
  const killers = play.events
    .filter(isKill)
    .flatMap((kill) => (gainerOf(kill) === side && kill.player) || []);
  const count = (id: number): number => killers.filter((killer) => killer === id).length;
  const [best] = killers.toSorted((a, b) => count(b) - count(a));
  if (!best || count(best) < 2 || 2 * count(best) <= play.kills[side] - 1) return '';
  const all = count(best) === play.kills[side];
  return `, with ${all && count(best) === 2 ? 'both kills' : `${all ? 'all ' : ''}${spell(count(best))}`} going to ${voice.name(best)}`;
}

function oneForOne([first, second]: Kill[], play: Play, voice: Voice): Lead {
  const { name, pick } = voice;
  const place = placeOfPlay(play, voice);
  const headline = pick('One for one', 'A kill each', 'Kills traded');
  if (!first?.player || !second?.player) return { headline, sentence: `Each team lost a player ${place}` };
  const opening = `${name(first.player)} killed ${name(first.victim)} ${placeOfKill(first, voice)}`;
  if (second.victim === first.player) {
    return {
      headline,
      sentence: `${opening}, but ${name(second.player)} took ${name(first.player)} down in return`,
    };
  }
  const answer = pick(`answered by taking down`, `hit back by killing`);
  return { headline, sentence: `${opening}, and ${name(second.player)} ${answer} ${name(second.victim)}` };
}

function underWay(play: Play, kills: Kill[], voice: Voice): Lead {
  const { pick, name } = voice;
  const side = fightWinner(play);
  const opening = pick(
    `A fight is under way ${placeOfPlay(play, voice)}`,
    `The teams are fighting ${placeOfPlay(play, voice)}`,
  );
  const latest = kills.at(-1)!;
  const blow = latest.player
    ? `${name(latest.player)} has just killed ${name(latest.victim)}`
    : `${name(latest.victim)} has just died`;
  if (!side) {
    const each = `${spell(play.kills.blue)} kill${play.kills.blue > 1 ? 's' : ''} each`;
    return {
      headline: pick('A fight in the balance', 'Fight on, honours even'),
      sentence: `${opening}: ${blow}, making it ${each} so far`,
    };
  }
  return {
    headline: `${capitalise(scoreFor(play, side))} to ${voice.tag(side)}, so far`,
    sentence: `${opening}: ${blow}, and so far it is ${killsTo(play, side)} for ${voice.tag(side)}`,
  };
}

/** Two or more kills, without the objectives around them. */
export function tellFight(play: Play, isUnderWay: boolean, voice: Voice): Lead {
  const { pick, name } = voice;
  const kills = play.events.filter(isKill);
  const side = fightWinner(play);
  const place = placeOfPlay(play, voice);
  if (isUnderWay) return underWay(play, kills, voice);
  if (kills.length === 2 && !side) return oneForOne(kills, play, voice);
  if (!side) {
    const each = spell(play.kills.blue);
    return {
      headline: pick(`${capitalise(each)} for ${each}`, 'A bloody draw'),
      sentence: pick(
        `A fight ${place} ended even, at ${each} kills each`,
        `Neither team came out of the brawl ${place} on top: it went ${each} for ${each}`,
      ),
    };
  }

  const [team, enemy] = [voice.tag(side), voice.enemyTag(side)];
  const lost = play.kills[opposite(side)];
  const star = standout(play, side, voice);
  if (play.kind === 'ace') {
    const cost = lost === 0 ? 'without losing anyone' : `at the cost of ${spell(lost)} of their own`;
    return {
      headline: lost === 0 ? `A clean ace for ${team}` : pick(`${team} ace ${enemy}`, `An ace for ${team}`),
      sentence: `${team} ${pick('wiped out', 'killed')} all five opponents ${place} ${cost}${star}`,
    };
  }
  const fight = play.kind === 'teamfight' ? 'teamfight' : 'skirmish';
  const headline = pick(
    `${capitalise(scoreFor(play, side))} to ${team}`,
    `${team} win the ${fight}`,
    `${team} go ${scoreFor(play, side)}`,
  );
  const fallen = (to: Side): string =>
    listOf([...new Set(kills.filter((k) => gainerOf(k) === to).map((k) => name(k.victim)))]);
  if (lost === 0 && kills.length <= 3) {
    const verb = play.kind === 'gank' ? 'ganked and killed' : pick('took down', 'killed', 'cut down');
    return {
      headline,
      sentence: `${team} ${verb} ${fallen(side)} ${placeOfKills(play, voice)} ${pick('without losing anyone', 'for nothing in return')}${star}`,
    };
  }
  const won = `${team} won a ${fight} ${place} by ${killsTo(play, side)}${star}`;
  if (gainerOf(kills[0]!) !== side && !star) {
    return {
      headline,
      sentence: `${name(kills[0]!.victim)} died first ${placeOfKill(kills[0]!, voice)}, but ${team} turned the ${fight} around and won it ${killsTo(play, side)}`,
    };
  }
  const named = `${team} killed ${fallen(side)} ${placeOfKills(play, voice)}, losing only ${fallen(opposite(side))}`;
  return { headline, sentence: lost === 1 && kills.length <= 4 ? pick(won, named) : won };
}
